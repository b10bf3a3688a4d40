import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { cardKinds } from "../../src/rules/index.ts";
import { UserError } from "../errors.ts";
import { readJson } from "../json.ts";
import { SYSTEM_ID } from "../paths.ts";
import { languagesIn } from "./lang.ts";

const file = v.optional(v.string());
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item));

const PackSchema = v.looseObject({ name: v.string(), path: v.string(), type: v.string(), banner: file });

/** The parts of system.json that the build acts on. The rest passes through. */
const ManifestSchema = v.looseObject({
  id: v.literal(SYSTEM_ID),
  version: v.string(),
  documentTypes: v.optional(v.record(v.string(), v.record(v.string(), v.unknown()))),
  esmodules: list(v.string()),
  scripts: list(v.string()),
  styles: list(v.union([v.string(), v.looseObject({ src: v.string() })])),
  languages: list(v.looseObject({ path: v.string() })),
  packs: list(PackSchema),
  media: list(v.looseObject({ url: file, thumbnail: file })),
  background: file,
  license: file,
  readme: file,
  changelog: file,
});

export type Pack = v.InferOutput<typeof PackSchema>;
export type Manifest = v.InferOutput<typeof ManifestSchema>;

function declaration(lang: string) {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  return { lang, name: name.charAt(0).toUpperCase() + name.slice(1), path: `lang/${lang}.json` };
}

/** system.json, with the version from package.json, a language for each folder in lang/, and a subtype of chat message for each of the rules' kinds of card. */
export function readManifest(root: string): Manifest {
  const { version } = readJson(path.join(root, "package.json"));
  const result = v.safeParse(ManifestSchema, { ...readJson(path.join(root, "system.json")), version });
  if (!result.success) throw new UserError(`system.json is not valid:\n${v.summarize(result.issues)}`);
  const { documentTypes } = result.output;
  if (documentTypes) documentTypes.ChatMessage = Object.fromEntries(cardKinds.keys().map((type) => [type, {}]));
  const declared = result.output.languages ?? [];
  const more = languagesIn(root)
    .map(declaration)
    .filter(({ lang }) => !declared.some((each) => each.lang === lang));
  return more.length > 0 ? { ...result.output, languages: [...declared, ...more] } : result.output;
}

function namedPaths(manifest: Manifest): string[] {
  const { esmodules = [], scripts = [], styles = [], languages = [], packs = [], media = [] } = manifest;
  return [
    [manifest.background, manifest.license, manifest.readme, manifest.changelog, ...esmodules, ...scripts],
    styles.map((style) => (typeof style === "string" ? style : style.src)),
    languages.map((language) => language.path),
    packs.flatMap((pack) => [pack.path, pack.banner]),
    media.flatMap((medium) => [medium.url, medium.thumbnail]),
  ]
    .flat()
    .filter((name) => name !== undefined)
    .filter((name) => !URL.canParse(name));
}

export function checkPaths(manifest: Manifest, out: string): void {
  // Images are named from Foundry's data folder, and everything else from the system's own.
  const exists = (name: string): boolean => fs.existsSync(path.join(out, name.replace(`systems/${SYSTEM_ID}/`, "")));
  const missing = namedPaths(manifest).filter((name) => !exists(name));
  if (missing.length > 0) throw new UserError(`system.json names what the build lacks: ${missing.join(", ")}`);
}
