import path from "node:path";
import { globSync } from "tinyglobby";
import { UserError } from "../errors.ts";
import { isObject, readJson, writeJson, type JsonObject } from "../json.ts";

type Strings = { [key: string]: string | Strings };

function* leaves(tree: JsonObject, prefix = ""): Generator<[key: string, value: unknown]> {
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

/** Merges each `lang/<code>/` folder into one `lang/<code>.json`. */
export function buildLanguages(root: string, out: string): void {
  for (const folder of globSync("lang/*", { cwd: root, onlyDirectories: true, expandDirectories: false })) {
    const files = globSync(path.posix.join(folder, "**/*.json"), { cwd: root }).toSorted();
    const strings = mergeStrings(Object.fromEntries(files.map((file) => [file, readJson(path.join(root, file))])));
    writeJson(path.join(out, "lang", `${path.basename(folder)}.json`), strings);
  }
}
