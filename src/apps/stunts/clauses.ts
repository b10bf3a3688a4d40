import { say } from "../../data/words.ts";
import {
  asBlank,
  effectOf,
  isOnRolls,
  newStuntRow,
  pick,
  rowHas,
  type StuntEffect,
  stuntEffects,
  type StuntRow,
} from "../../rules/index.ts";

/** One sentence of a row, with the fields that fill its blanks. */
export interface Clause {
  key: string;
  /** With a placeholder for each blank. */
  text: string;
  blanks: readonly (keyof StuntRow)[];
  /** What takes it out of the row, if it can go. */
  without?: object;
}

/** A string with its blanks left open, in the plural forms that the row's numbers take. */
const open = (key: string, row: StuntRow): string =>
  say(key, Object.fromEntries(Object.entries(row).map(([field, value]) => [field, asBlank(field, value)])));

/** The conditions and costs that a row can have besides its trigger, each with its blanks. The first says whether it is there. */
const EXTRA_CLAUSES = {
  opposition: ["opposition"],
  when: ["when"],
  target: ["target"],
  against: ["against"],
  marked: ["marked"],
  clear: ["clear"],
  per: ["per", "uses"],
  cost: ["cost", "pool"],
  marks: ["marks", "boxes"],
  boost: ["boost"],
} as const;

export type ExtraClause = keyof typeof EXTRA_CLAUSES;

export const extraClauses = (): ExtraClause[] => Object.values(EXTRA_CLAUSES).map(([first]) => first);

export function effectName(key: string): string {
  const effect = stuntEffects.get(key);
  return !effect ? key : effect.words ? game.i18n.localize(effect.words.name) : say(`Stunt.effect.${key}`);
}

function triggerClause(row: StuntRow, { blanks, rereads, hit }: StuntEffect): Clause[] {
  if (!isOnRolls(row) || blanks.includes("trait")) return [];
  const plain = row.trigger === "roll" || row.trigger === "always" || rereads || hit;
  if (plain) return [{ key: "trigger", text: open("Stunt.on.roll", row), blanks: ["actions", "trait"] }];
  return row.trigger === "hit"
    ? [{ key: "trigger", text: open("Stunt.on.hit", row), blanks: ["actions", "trait"] }]
    : [{ key: "trigger", text: open("Stunt.on.result", row), blanks: ["actions", "trait", "outcomes"] }];
}

/** A row's sentences: what it does and when, and then its conditions and costs. */
export function clausesOf(row: StuntRow): Clause[] {
  const effect = effectOf(row);
  if (!effect) return [];
  const text = effect.words ? game.i18n.localize(effect.words.sentence) : open(`Stunt.does.${row.effect}`, row);
  const blank = newStuntRow();
  const extras = extraClauses()
    .filter((key) => rowHas(row, key) && row[key])
    .map((key) => ({
      key,
      text: open(`Stunt.clause.${key}`, row),
      blanks: EXTRA_CLAUSES[key],
      without: pick(blank, EXTRA_CLAUSES[key]),
    }));
  return [...triggerClause(row, effect), { key: "effect", text, blanks: effect.blanks }, ...extras];
}

/** A clause as its words and its blanks, in the order that its language has them. */
export const piecesOf = ({ text, blanks }: Clause): ({ words: string } | { field: keyof StuntRow })[] =>
  text
    .split(/(\{\w+(?::-?\d*)?\})/)
    .filter(Boolean)
    .map((words) => {
      const field = blanks.find((each) => /^\{(\w+)/.exec(words)?.[1] === each);
      return field ? { field } : { words };
    });
