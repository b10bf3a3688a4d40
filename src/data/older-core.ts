import * as v from "valibot";
import type { Data } from "../rules/index.ts";
import { whileConnected } from "./store/connection.ts";

const stamped = v.object({ _stats: v.object({ coreVersion: v.string() }) });

/**
 * A document's data in this Foundry's shape. Only `fromImport` converts what an older one saved, and without it a map
 * from version 13 would lose its picture. What Foundry cannot convert is left as it is.
 */
export async function forThisCore(documentName: string, source: Data): Promise<Data> {
  const { _stats, ...data } = source;
  const isOlder = v.is(stamped, source) && parseInt(source._stats.coreVersion, 10) < game.release.generation;
  const type: unknown = foundry.utils.getProperty(CONFIG, `${documentName}.documentClass`);
  if (!isOlder || !canImport(type)) return data;
  const made = await whileConnected(async () => type.fromImport(source)).catch((error: unknown) =>
    console.warn("Fourfold |", error),
  );
  if (!made) return data;
  const { _stats: _, ...converted } = made.toObject();
  return { ...converted, _id: data._id };
}

const canImport = (type: unknown): type is { fromImport: (source: Data) => Promise<{ toObject: () => Data }> } =>
  typeof type === "function" && "fromImport" in type;
