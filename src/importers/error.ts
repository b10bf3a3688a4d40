import english from "../../lang/en/import.json" with { type: "json" };
import type { Words } from "../rules/index.ts";
import type { ImportedCharacter } from "./character.ts";

const CAUSES = english.FOURFOLD.Import.Error;

/** Why a file cannot be imported. `message` is English; `key` and `data` give the same sentence from `lang/`. */
export class ImportError extends Error {
  override readonly name = "ImportError";
  /** Under `FOURFOLD`. */
  readonly key: string;
  readonly data: Words;

  constructor(cause: keyof typeof CAUSES, data: Words = {}) {
    super(CAUSES[cause].replaceAll(/\{(\w+)\}/g, (_, name: string) => String(data[name])));
    this.key = `Import.Error.${cause}`;
    this.data = data;
  }
}

export const IMPORT_LIMITS = {
  megabytes: 10,
  worldMegabytes: 100,
  /** Documents of one kind in a world. */
  documents: 10_000,
  characters: 1000,
  /** Aspects, skills, stunts, tracks and extras on one character. */
  entries: 1000,
  /** Elements within elements, in one field. */
  depth: 200,
} as const;

export function checkSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.megabytes * 1024 ** 2)
    throw new ImportError("tooLarge", { limit: IMPORT_LIMITS.megabytes });
}

export function checkWorldSize(bytes: number): void {
  const limit = IMPORT_LIMITS.worldMegabytes;
  if (bytes > limit * 1024 ** 2) throw new ImportError("worldTooLarge", { limit });
}

/** Readers call this as they go, so that a huge character is refused at once. `coming` is what they are about to add. */
export function checkEntries(character: ImportedCharacter, coming = 0): void {
  const { name, aspects, skills, stunts, tracks, extras, leftovers } = character;
  const limit = IMPORT_LIMITS.entries;
  const count = [aspects, skills, stunts, tracks, extras, leftovers].reduce((sum, { length }) => sum + length, coming);
  if (count > limit) throw new ImportError("tooManyEntries", { name: name.slice(0, 100), limit });
}
