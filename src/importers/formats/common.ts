import { asParagraph, type Data, isData } from "../../rules/index.ts";
import {
  type entry,
  type ImportedCharacter,
  type ImportedSkill,
  type ImportedTrack,
  note,
  type Note,
  track,
} from "../character.ts";
import { checkEntries, ImportError } from "../error.ts";
import { textOf, wholeOf } from "../values.ts";

type Entry = ReturnType<typeof entry>;

/** A Foundry document's own data, which was called `data` before version 10. */
export function systemOf(document: Data): Data {
  const system = document.system ?? document.data ?? {};
  if (!isData(system)) throw new ImportError("damaged", { field: "system" });
  return system;
}

/** The stock portraits belong to Foundry or to the old system. */
export function portraitOf(img: unknown): string {
  const address = textOf(img);
  return /^\/?(?:systems\/|icons\/svg\/mystery-man)/.test(address) ? "" : address;
}

/** A typed number, or null. Text that is not plainly one number is kept in the notes, never guessed at. */
export function numberFor(character: ImportedCharacter, name: string, value: unknown): number | null {
  if (typeof value === "object" && value !== null) throw new ImportError("damaged", { field: name });
  const number = wholeOf(value);
  if (number === null && textOf(value)) character.leftovers.push(note("unread", name, asParagraph(textOf(value))));
  return number;
}

/** A blank rank is 0. */
export function addSkill(character: ImportedCharacter, base: Entry, value: unknown): void {
  checkEntries(character);
  const rank = numberFor(character, base.name, value);
  const skill: ImportedSkill = { ...base, rank: rank ?? 0 };
  if (rank !== null || !textOf(value)) character.skills.push(skill);
}

/** A condition has a slot for each box. One that absorbs nothing is only a row of boxes. */
export function conditions(base: Entry, marks: boolean[], fields: Partial<ImportedTrack>): ImportedTrack[] {
  if (fields.shifts) return marks.map((taken) => track(base, "condition", { ...fields, taken }));
  const boxes = marks.map((marked) => ({ worth: 0, marked }));
  return [track(base, "countdown", { ...fields, boxes, taken: marks.includes(true) })];
}

/** The rules keep only the names of these, so their texts go into the notes. */
export function textsOfRules(entries: { name: string; description: Note[] }[]): Note[] {
  const told = entries.filter(({ description }) => description.length > 0);
  return told.flatMap(({ name, description }) => [note("rulesText", name), ...description]);
}
