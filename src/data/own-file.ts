import * as v from "valibot";
import { type Data, isData, unfenced } from "../rules/index.ts";
import { utf8Of } from "./file-text.ts";
import { MIGRATIONS } from "./migrations/list.ts";
import { latestVersion } from "./migrations/upgrade.ts";

// The files that Fourfold exports: JSON that names its format and the version of its data.

const VERSION = latestVersion(MIGRATIONS);
const MOST_BYTES = 10_000_000;

export type FileFault = "tooLarge" | "notText" | "foreign" | "damaged" | "newer";

export const ownFileText = (format: string, data: object): string =>
  `${JSON.stringify({ format, version: VERSION, ...data }, null, 2)}\n`;

export async function readOwnFile(format: string, file: Blob): Promise<{ data: Data } | { fault: FileFault }> {
  if (file.size > MOST_BYTES) return { fault: "tooLarge" };
  const text = await utf8Of(file);
  if (text === undefined) return { fault: "notText" };
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), unfenced(text));
  if (!json.success) return { fault: text.includes(format) ? "damaged" : "foreign" };
  const data: unknown = json.output;
  if (!isData(data) || data.format !== format) return { fault: "foreign" };
  if (typeof data.version !== "number") return { fault: "damaged" };
  return data.version > VERSION ? { fault: "newer" } : { data };
}
