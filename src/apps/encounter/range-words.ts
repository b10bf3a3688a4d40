import { say } from "../../data/words.ts";
import { type Range, RANGES } from "../../rules/index.ts";

/** A range's name, and how those at it can talk. With "", someone is off the map. */
export const rangeWords = (range: Range | "") =>
  range
    ? { name: say(`Range.${range}`), talk: say(`Talk.${range}`), voice: say(`Voice.${range}`) }
    : { name: say("Move.offMap"), talk: say("Refusal.offMap"), voice: "" };

/** The ranges to draw: every band, and those beyond or off the map only while someone is there. */
export const shownRanges = (occupied: ReadonlyMap<Range | "", unknown>): (Range | "")[] =>
  [...RANGES, "" as const].filter((range) => (range && range !== "beyond") || occupied.has(range));
