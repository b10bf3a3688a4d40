import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { globSync } from "tinyglobby";
import { UserError } from "../errors.ts";
import { withTempFolder } from "../folders.ts";
import { isObject, writeJson } from "../json.ts";
import type { Manifest, Pack } from "./manifest.ts";
import { type PackTexts, withTexts } from "./lang.ts";
import { completeDocuments } from "./pack-documents.ts";

export async function loadSources(folder: string): Promise<unknown[]> {
  const files = globSync(["*.ts", "!*.test.ts"], { cwd: folder, absolute: true }).toSorted();
  if (files.length === 0) throw new UserError(`system.json names a pack with no sources in ${folder}.`);
  const sources: unknown[] = [];
  for (const file of files) {
    const module: { default?: unknown } = await import(pathToFileURL(file).href);
    const documents = [module.default].flat();
    if (!documents.every(isObject)) throw new UserError(`${file} must default-export a document or an array of them.`);
    sources.push(...documents);
  }
  return sources;
}

/** Compiles `packs/<name>/*.ts` into the database that Foundry reads, and returns the names that it lists. */
export async function buildPack(
  root: string,
  out: string,
  pack: Pack,
  manifest: Manifest,
  texts: PackTexts,
): Promise<string[]> {
  const documents = completeDocuments(await loadSources(path.join(root, "packs", pack.name)), pack, manifest);
  const database = path.join(out, pack.path);
  await withTempFolder(async (folder) => {
    for (const [index, document] of documents.entries())
      writeJson(path.join(folder, `${index}.json`), pack.name === "manual" ? document : withTexts(document, texts));
    await compilePack(folder, database);
  });

  // The compiler skips some faulty documents without a word.
  const count = await withTempFolder(async (folder) => {
    await extractPack(database, folder);
    return fs.readdirSync(folder).length;
  });
  if (count !== documents.length) {
    throw new UserError(`Pack "${pack.name}" holds ${count} of its ${documents.length} documents.`);
  }
  for (const litter of ["LOCK", "LOG", "LOG.old"]) fs.rmSync(path.join(database, litter), { force: true });
  return documents.map(({ name }) => String(name));
}
