// Compares a language with the English strings and the packs.
import path from "node:path";
import { packTextKey, rewriteTexts } from "../../src/data/pack-texts.ts";
import { type Phrase, placeholdersIn, readSentence } from "../../src/rules/index.ts";
import { languageFiles, leaves } from "../build/lang.ts";
import { readManifest } from "../build/manifest.ts";
import { loadSources } from "../build/packs.ts";

/** English by key, for each file that a language has. */
export type Originals = Map<string, Map<string, string>>;

async function packTexts(root: string, names: Set<string>): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const note = (text: string): undefined => {
    if (!names.has(text)) texts.set(packTextKey(text), text);
  };
  for (const { name } of (readManifest(root).packs ?? []).filter((pack) => pack.name !== "manual")) {
    const sources = await loadSources(path.join(root, "packs", name));
    const folders = sources.map((source) => ({ name: Reflect.get(Object(source), "folderName") }));
    rewriteTexts(structuredClone([sources, folders]), note);
  }
  return texts;
}

export async function readOriginals(root: string): Promise<Originals> {
  const files: Originals = new Map(
    Object.entries(languageFiles(root, "en")).map(([file, tree]) => [
      path.basename(file, ".json"),
      new Map([...leaves(tree)].map(([key, text]) => [key, String(text)])),
    ]),
  );
  const names = [...files.values()].flatMap((file) => [...file]).filter(([key]) => key.startsWith("FOURFOLD.Name."));
  return files.set("pack-texts", await packTexts(root, new Set(names.map(([, text]) => text))));
}

/** The forms that whole numbers take in a language. */
export function pluralForms(code: string): string[] {
  const rules = new Intl.PluralRules(code);
  return [...new Set(Array.from({ length: 200 }, (_, number) => rules.select(number + 1)))];
}

const choicesIn = (phrases: Phrase[]) =>
  phrases.flatMap((phrase) => (typeof phrase !== "string" && phrase.forms) || []);
const sorted = (names: Iterable<string>): string => [...new Set(names)].toSorted().join(" ");
const markupIn = (text: string): string =>
  [...text.matchAll(/<[^>]+>|@UUID\[[^\]]*\]|@\w+\[/g)]
    .map(([mark]) => mark)
    .toSorted()
    .join(" ");

function sentenceFault(key: string, english: string, text: string, forms: string[]): string | undefined {
  if (!text.trim()) return "it is empty";
  if (markupIn(text) !== markupIn(english)) return `it needs the markup ${markupIn(english) || "(none)"}`;
  if (key.startsWith("FOURFOLD.Text.")) return undefined;
  const [original, own] = [readSentence(english), readSentence(text)];
  if (own.some((phrase) => typeof phrase === "string" && /[{}]/.test(phrase)) && text !== english)
    return "a brace is astray";
  const wanted = sorted(placeholdersIn(original));
  if (sorted(placeholdersIn(own)) !== wanted) return `it needs the placeholders ${wanted || "(none)"}`;
  const unlike = choicesIn(own).some((choice) => sorted(choice.keys()) !== sorted(forms));
  return unlike ? `a plural needs exactly the forms ${forms.join(", ")}` : undefined;
}

export function compareLanguage(originals: Originals, code: string, strings: Map<string, string>) {
  const english = new Map([...originals.values()].flatMap((file) => [...file]));
  const forms = pluralForms(code);
  return {
    missing: [...english.keys()].filter((key) => !strings.has(key)),
    unused: [...strings.keys()].filter((key) => !english.has(key)),
    wrong: [...strings].flatMap(([key, text]) => {
      const original = english.get(key);
      const fault = original !== undefined && sentenceFault(key, original, text, forms);
      return fault ? `${key}: ${fault}` : [];
    }),
  };
}
