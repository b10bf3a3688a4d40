import path from "node:path";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { digestOf, PACK_TEXT, packTextKey, rewriteTexts } from "../../src/data/pack-texts.ts";
import { belongsInLexicon, type Lexicon } from "../../src/rules/index.ts";
import { UserError } from "../errors.ts";
import { isObject, readJson, writeJson, type JsonObject } from "../json.ts";

type Strings = { [key: string]: string | Strings };

export function* leaves(tree: JsonObject, prefix = ""): Generator<[key: string, value: unknown]> {
  for (const [name, value] of Object.entries(tree)) {
    if (isObject(value)) yield* leaves(value, `${prefix}${name}.`);
    else yield [prefix + name, value];
  }
}

/** Merges language files, given by name. As in Foundry, a dot in a key is one more level of nesting. */
export function mergeStrings(files: Record<string, JsonObject>): Strings {
  const merged: Strings = Object.create(null);
  const definedIn = new Map<string, string>();
  for (const [file, tree] of Object.entries(files)) {
    for (const [key, text] of leaves(tree)) {
      if (typeof text !== "string") throw new UserError(`"${key}" in ${file} is not a string.`);
      const names = key.split(".");
      let node = merged;
      for (const [depth, name] of names.entries()) {
        const here = names.slice(0, depth + 1).join(".");
        const existing = node[name];
        if (typeof existing === "string" || (existing && here === key)) {
          const fault = typeof existing === "string" && here === key ? "defined twice" : "both a string and a prefix";
          throw new UserError(`"${here}" is ${fault}, in ${definedIn.get(here)} and ${file}.`);
        }
        if (!existing) definedIn.set(here, file);
        if (here === key) node[name] = text;
        else node = node[name] = existing ?? Object.create(null);
      }
    }
  }
  return merged;
}

/** The languages that have a folder, English first. */
export const languagesIn = (root: string): string[] =>
  globSync("lang/*", { cwd: root, onlyDirectories: true, expandDirectories: false })
    .map((folder) => path.basename(folder))
    .toSorted((a, b) => Number(b === "en") - Number(a === "en") || a.localeCompare(b));

export function languageFiles(root: string, code: string): Record<string, JsonObject> {
  const files = globSync(`lang/${code}/**/*.json`, { cwd: root }).toSorted();
  return Object.fromEntries(files.map((file) => [file, readJson(path.join(root, file))]));
}

/** A language's strings, by their full keys. */
export const stringsOf = (root: string, code: string): Map<string, string> =>
  new Map(
    Object.values(languageFiles(root, code)).flatMap((tree) =>
      [...leaves(tree)].map(([key, text]) => [key, String(text)] as const),
    ),
  );

const Glossary = v.object({
  terms: v.record(v.string(), v.string()),
  names: v.record(v.string(), v.array(v.string())),
});

/** What every client knows of every language. A glossary counts even if its language has no folder. */
export function readLexicon(root: string): Lexicon {
  const glossaries = new Map(
    globSync("lang/*.glossary.json", { cwd: root })
      .toSorted()
      .map((file) => [path.basename(file, ".glossary.json"), v.parse(Glossary, readJson(path.join(root, file))).names]),
  );
  const vocabularies = [...new Set([...languagesIn(root), ...glossaries.keys()])].map((code) => {
    const all = [...stringsOf(root, code)].map(([key, text]) => [key.replace("FOURFOLD.", ""), text] as const);
    const strings = Object.fromEntries(all.filter(([key]) => belongsInLexicon(key)));
    return [code, { strings, synonyms: glossaries.get(code) ?? {} }] as const;
  });
  return Object.fromEntries(vocabularies);
}

/** The packs' traits and tracks are called what the rules call them, so nobody translates those twice. */
function packNames(english: Map<string, string>, own: Map<string, string>): (readonly [string, string])[] {
  const names = [...english].filter(([key]) => key.startsWith("FOURFOLD.Name.") && own.has(key));
  const texts = names.map(([key, text]) => [packTextKey(text), own.get(key) ?? text] as const);
  return texts.filter(([key]) => !own.has(key)).toReversed();
}

/** Each language's texts of the packs, by key. */
export type PackTexts = Map<string, Map<string, string>>;

const isPackText = (key: string): boolean => key.startsWith(PACK_TEXT);

export function readPackTexts(root: string): PackTexts {
  const english = stringsOf(root, "en");
  return new Map(
    languagesIn(root)
      .filter((code) => code !== "en")
      .map((code) => {
        const own = stringsOf(root, code);
        return [code, new Map([...packNames(english, own), ...[...own].filter(([key]) => isPackText(key))])];
      }),
  );
}

/** A pack's document with the translations of its texts. They are then fetched with it, and not at every start-up. */
export function withTexts(document: JsonObject, all: PackTexts): JsonObject {
  const keys = new Set<string>();
  rewriteTexts(structuredClone({ ...document, name: undefined }), (text) => void keys.add(digestOf(text)));
  const texts = [...all].flatMap(([code, own]) => {
    const known = [...keys].flatMap((key) => (own.has(PACK_TEXT + key) ? [[key, own.get(PACK_TEXT + key)]] : []));
    return known.length > 0 ? [[code, Object.fromEntries(known)]] : [];
  });
  if (texts.length === 0) return document;
  const flags = isObject(document.flags) ? document.flags : {};
  return {
    ...document,
    flags: {
      ...flags,
      fourfold: { ...(isObject(flags.fourfold) && flags.fourfold), texts: Object.fromEntries(texts) },
    },
  };
}

/** Merges each `lang/<code>/` folder into one `lang/<code>.json`. Of the packs' texts it keeps the names that are `listed`. */
export function buildLanguages(root: string, out: string, texts: PackTexts, listed: readonly string[]): void {
  for (const code of languagesIn(root)) {
    const files = Object.entries(languageFiles(root, code)).filter(
      ([file]) => path.basename(file) !== "pack-texts.json",
    );
    const keys = new Set(listed.map(packTextKey));
    const names = Object.fromEntries([...(texts.get(code) ?? [])].filter(([key]) => keys.has(key)));
    writeJson(path.join(out, "lang", `${code}.json`), mergeStrings({ ...Object.fromEntries(files), names }), 0);
  }
}
