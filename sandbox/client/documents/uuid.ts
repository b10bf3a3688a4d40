import type { Data } from "../../common/data.ts";
import { game } from "../runtime.ts";
import type { DocumentCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { ClientDocument } from "./document.ts";

interface ResolvedUuid {
  uuid: string;
  collection: DocumentCollection | CompendiumCollection | undefined;
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  embedded: string[];
}

export function parseUuid(uuid: unknown): ResolvedUuid | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", primaryId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  const primary = embedded.length ? { primaryType, primaryId } : { primaryType: undefined, primaryId: undefined };
  return { uuid, collection, type: parts.at(-2), id: parts.at(-1), embedded, ...primary };
}

function descend(document: ClientDocument | undefined, [name, id, ...rest]: string[]): ClientDocument | null {
  if (!document || !name) return document ?? null;
  return descend(document.getEmbeddedDocument(name, id ?? ""), rest);
}

export function worldDocument(uuid: string): ClientDocument | null {
  const [name = "", id, ...embedded] = uuid.split(".");
  return descend(game.collections.get(name)?.get(id), embedded);
}

/** For a compendium's document, this gives only its index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): ClientDocument | Data | null {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  if (!("index" in parsed.collection)) return worldDocument(parsed.uuid);
  if (parsed.embedded.length && strict)
    throw new Error(`fromUuidSync cannot reach "${parsed.uuid}", which is embedded in a compendium document.`);
  return parsed.collection.index.get(parsed.id) ?? null;
}

export async function fromUuid(uuid: unknown): Promise<ClientDocument | null> {
  const parsed = parseUuid(uuid);
  if (!parsed?.collection) return null;
  if (!("index" in parsed.collection)) return worldDocument(parsed.uuid);
  return descend(await parsed.collection.getDocument(parsed.primaryId ?? parsed.id), parsed.embedded);
}
