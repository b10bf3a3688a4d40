import { type Data, isData, unfenced } from "../rules/index.ts";
import type { ImportedCharacter } from "./character.ts";
import { checkEntries, checkSize, IMPORT_LIMITS, ImportError } from "./error.ts";
import { isFariSheet } from "./formats/fari-layout.ts";
import { readFariSheet } from "./formats/fari.ts";
import { readFatexActor } from "./formats/fatex.ts";
import { readFcoActor, readFcoFramework } from "./formats/fco.ts";
import { at, listOf, records, textOf } from "./values.ts";

const systemValue = (data: Data, field: string): unknown => at(data.system ?? data.data, field);

/** Markers and version numbers are unreliable, so formats are told apart by shape. */
export function readerFor(data: Data): ((data: Data) => ImportedCharacter) | undefined {
  if (isFariSheet(data)) return readFariSheet;
  if (data.type === "fate-core-official" || data.type === "ModularFate") return readFcoActor;
  if (data.type === "character" && systemValue(data, "fatepoints") !== undefined) return readFatexActor;
  return "default_name" in data ? readFcoFramework : undefined;
}

/** What may be characters: the thing itself, or what a backup, an adventure or a set of frameworks holds. */
export function candidates(data: Data): Data[] {
  if (readerFor(data)) return [data];
  if (data.fariType === "full") return records(data.characters, "characters");
  if (isData(data.character)) return [data.character];
  if (Array.isArray(data.actors)) return records(data.actors, "actors");
  const frameworks = Object.values(data).filter(isData);
  return frameworks.some((each) => "default_name" in each) ? frameworks : [data];
}

const ITEM_TYPES = new Set<unknown>([
  "Extra",
  "aspect",
  "skill",
  "stunt",
  "extra",
  "stress",
  "consequence",
  "trait",
  "track",
]);

/** Says what a file holds, when that is no character. */
export function notCharacter(data: Data | undefined): ImportError {
  if (!data) return new ImportError("noCharacters");
  if (data.format === "fourfold-rules") return new ImportError("rules");
  if (data.fariType) return new ImportError("fariOther");
  if ("refreshTotal" in data || ("identifier" in data && "types" in data)) return new ImportError("settings");
  if (data.type === "Thing" || data.type === "group") return new ImportError("notPerson");
  if (ITEM_TYPES.has(data.type)) return new ImportError("items");
  if (systemValue(data, "gmNotes") !== undefined) return new ImportError("ours");
  return new ImportError(data.type && "items" in data ? "otherSystem" : "unknown");
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^[[{]/.test(text)) throw new ImportError("notJson");
    throw new ImportError("brokenJson", { detail: error instanceof Error ? error.message : "" });
  }
}

/** A template literal has every backslash doubled. Text that someone only put in backticks does not. */
function parseLiteral(text: string): unknown {
  const doubled = !text.replaceAll("\\\\", "").includes("\\");
  try {
    return parseJson(doubled ? text.replaceAll("\\\\", "\\") : text);
  } catch {
    return parseJson(text);
  }
}

function parse(text: string): unknown {
  if (unfenced(text) !== text) return parseJson(unfenced(text).trim());
  // Fate Core Official hands out actors as template literals.
  if (text.startsWith("`") && text.endsWith("`")) return parseLiteral(text.slice(1, -1).trim());
  // A compendium of Foundry 10 or earlier has one document on each line.
  const lines = /^\{.*\}[ \t\r]*\n\s*\{/.test(text) ? text.split("\n").map((line) => line.trim()) : undefined;
  return lines ? lines.filter(Boolean).map(parseJson) : parseJson(text);
}

export function readOne(data: Data): ImportedCharacter[] {
  const character = readerFor(data)?.(data);
  if (!character) return [];
  checkEntries(character);
  return [character];
}

/** The objects at the top of a file, however it was saved or pasted. */
export function parseExport(text: string): Data[] {
  // This also takes off a byte-order mark.
  const trimmed = text.trim();
  if (!trimmed) throw new ImportError("empty");
  const parsed = parse(trimmed);
  return (Array.isArray(parsed) ? listOf(parsed) : [parsed]).filter(isData);
}

/** The characters in a file, and the names of whatever else it lists beside them. */
export function readExport(text: string): { characters: ImportedCharacter[]; skipped: string[] } {
  checkSize(text.length);
  checkSize(new TextEncoder().encode(text).length);
  const all = parseExport(text).flatMap(candidates);
  const others = all.filter((data) => !readerFor(data));
  if (others.length === all.length) throw notCharacter(others[0]);
  const limit = IMPORT_LIMITS.characters;
  if (all.length > limit) throw new ImportError("tooManyCharacters", { limit });
  return { characters: all.flatMap(readOne), skipped: others.map(({ name }) => textOf(name).slice(0, 100)) };
}

/** The characters in an export from Fate Core Official, FateX or Fari. Throws an `ImportError` if there are none to read. */
export const readCharacters = (text: string): ImportedCharacter[] => readExport(text).characters;
