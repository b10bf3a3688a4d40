import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { asData, asText, type Data } from "../common/data.ts";
import { type Manifest, manifestSchema } from "../common/manifest.ts";

export interface SystemFolder {
  path: string;
  manifest: Manifest;
  /** Each compendium's documents, by pack name. */
  packs: Record<string, Data[]>;
  folders: Record<string, Data[]>;
}

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function readPack(path: string): Promise<[documents: Data[], folders: Data[]]> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const documents: Data[] = [];
  const folders: Data[] = [];
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: async (entry: object): Promise<false> => {
        const isFolder = asText(Reflect.get(entry, "_key")).startsWith("!folders!");
        const json = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
        (isFolder ? folders : documents).push(asData(JSON.parse(json)));
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return [documents, folders];
}

export async function readSystemFolder(folder: string): Promise<SystemFolder> {
  const path = resolve(folder);
  const file = join(path, "system.json");
  const parsed = v.safeParse(manifestSchema, JSON.parse(await readFile(file, "utf8")));
  if (!parsed.success) throw new Error(`${file} is not a valid manifest:\n${v.summarize(parsed.issues)}`);
  const manifest = parsed.output;
  const packs: SystemFolder["packs"] = {};
  const folders: SystemFolder["folders"] = {};
  for (const pack of manifest.packs)
    [packs[pack.name], folders[pack.name]] = await readPack(join(path, pack.path ?? `packs/${pack.name}`));
  return { path, manifest, packs, folders };
}
