import { currentRules } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import {
  checkSize,
  fitCharacter,
  type Fitted,
  IMPORT_LIMITS,
  type ImportedCharacter,
  ImportError,
  readExport,
} from "../../importers/index.ts";
import type { Person, Rules } from "../../rules/index.ts";

/** A character in the preview, with the user's choices. */
export interface Row {
  key: string;
  character: ImportedCharacter;
  included: boolean;
  type: Person["type"];
  portrait: boolean;
  last?: { rules: Rules; choices: string; fitted: Fitted };
}

/** What a row would become under the world's rules as they are now. */
export function fitted(row: Row): Fitted {
  const { character, type, portrait } = row;
  const [rules, choices] = [currentRules(), `${type} ${portrait}`];
  if (row.last?.rules !== rules || row.last.choices !== choices) {
    const options = { rules, type, portrait, say, newId: () => foundry.utils.randomID() };
    row.last = { rules, choices, fitted: fitCharacter(character, options) };
  }
  return row.last.fitted;
}

async function textOf(file: File): Promise<string> {
  if (file.type.startsWith("image/")) throw new ImportError("picture");
  checkSize(file.size);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    throw new ImportError(error instanceof TypeError ? "notText" : "unreadable");
  }
}

/** The characters that wait to be imported, and what was wrong with the last files given. */
export class Queue {
  rows: Row[] = [];
  problems: string[] = [];

  /** Reads files or pasted text. One that is at fault adds nobody, and does not stop the others. */
  async add(sources: (File | string)[]): Promise<void> {
    this.problems = [];
    for (const source of sources) {
      const pasted = typeof source === "string";
      const report = (cause: string): void =>
        void this.problems.push(say("Import.problem", { file: pasted ? say("Import.pasted") : source.name, cause }));
      try {
        const { characters, skipped } = readExport(pasted ? source : await textOf(source));
        this.#push(characters);
        const names = skipped.map((name) => name || say("Import.unnamed")).join(", ");
        if (names) report(say("Import.skipped", { names }));
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
        report(say(error.key, error.data));
      }
    }
  }

  #push(characters: ImportedCharacter[]): void {
    const limit = IMPORT_LIMITS.characters;
    if (this.rows.length + characters.length > limit) throw new ImportError("tooManyCharacters", { limit });
    for (const character of characters) {
      const type = character.npc ? "npc" : "character";
      this.rows.push({ key: foundry.utils.randomID(), character, included: true, type, portrait: false });
    }
  }
}
