// `npm run translate`: says what a language still lacks.
import fs from "node:fs";
import path from "node:path";
import { languageFiles, languagesIn, leaves, mergeStrings, stringsOf } from "../build/lang.ts";
import { UserError } from "../errors.ts";
import { ROOT } from "../paths.ts";
import { compareLanguage, type Originals, pluralForms, readOriginals } from "./translations.ts";

const nested = (strings: [string, unknown][]) => mergeStrings({ strings: Object.fromEntries(strings) });

function prune(code: string, unused: string[]): void {
  for (const [file, tree] of Object.entries(languageFiles(ROOT, code))) {
    const all = [...leaves(tree)];
    const kept = all.filter(([key]) => !unused.includes(key));
    if (kept.length === 0) fs.rmSync(path.join(ROOT, file));
    else if (kept.length < all.length)
      fs.writeFileSync(path.join(ROOT, file), `${JSON.stringify(nested(kept), null, 2)}\n`);
  }
}

function report(originals: Originals, code: string, pruning: boolean): boolean {
  // This refuses a key that is in two files.
  mergeStrings(languageFiles(ROOT, code));
  const { missing, unused, wrong } = compareLanguage(originals, code, stringsOf(ROOT, code));
  if (pruning) prune(code, unused);
  const lacking = new Set(missing);
  const files = [...originals].flatMap(([file, strings]) => {
    const count = [...strings.keys()].filter((key) => lacking.has(key)).length;
    return count > 0 ? `${file} (${count})` : [];
  });
  const faults = [
    ...(files.length > 0 ? [`To translate: ${files.join(", ")}`] : []),
    ...(pruning ? [] : unused.map((key) => `${key}: it is unused (--prune removes it)`)),
    ...wrong,
  ];
  console.log(
    [`${code} (plural forms: ${pluralForms(code).join(", ")})`, ...(faults.length > 0 ? faults : ["Complete."])].join(
      "\n  ",
    ),
  );
  return faults.length === 0;
}

/** With a language, or with none for all, reports on it. With files too, or `all`, prints the English that they lack. */
export async function translate(args: string[]): Promise<boolean> {
  const [code, ...files] = args.filter((arg) => arg !== "--prune");
  const originals = await readOriginals(ROOT);
  if (!code || files.length === 0) {
    const codes = code ? [code] : languagesIn(ROOT).filter((each) => each !== "en");
    return codes.map((each) => report(originals, each, args.includes("--prune"))).every(Boolean);
  }
  const strings = stringsOf(ROOT, code);
  for (const file of files.includes("all") ? originals.keys() : files) {
    const english = originals.get(file);
    if (!english)
      throw new UserError(`There is no file "${file}". The files are: ${[...originals.keys()].join(", ")}.`);
    const lacking = [...english].filter(([key]) => !strings.has(key));
    if (lacking.length > 0) console.log(`lang/${code}/${file}.json\n${JSON.stringify(nested(lacking))}`);
  }
  return true;
}
