import { outcomeOf, SCALES } from "../base/index.ts";
import {
  actionOfSide,
  entriesOf,
  type Entry,
  type RollCard,
  type Side,
  type StuntRow,
  type StuntUse,
} from "../model/index.ts";
import { effectOf } from "../people/stunts/effect.ts";

// What the rows on a card do to its numbers. It reads only the card.

/** The rows that count for a side, in the order that they were put on. */
export function usesOn(card: RollCard, side: Side): StuntUse[] {
  if (card.stunts.length === 0) return [];
  const entries = entriesOf(card, side, actionOfSide(card, side));
  return card.stunts.filter((use) => use.side === side.id && entries.some(({ id }) => id === use.entry));
}

/** The rows that count for a side in one of its standings. */
export const usesAt = (card: RollCard, side: Side, at: string): StuntUse[] =>
  usesOn(card, side).filter((use) => !use.at || use.at === at);

export const useOf = (card: RollCard, { id }: Entry): StuntUse | undefined =>
  card.stunts.find(({ entry }) => entry === id);

/** A side's lead once a row of theirs has read one outcome as another, or undefined if it is not the outcome that the row reads. */
export function reread(row: StuntRow, lead: number): number | undefined {
  const whose = effectOf(row)?.rereads;
  const sign = whose === "theirs" ? -1 : 1;
  const outcome = outcomeOf(sign * lead, "four");
  if (!whose || outcome === row.to || (row.outcomes.length > 0 && !row.outcomes.includes(outcome))) return undefined;
  // Adding 0 turns a negative zero into a plain one.
  return sign * SCALES.four.shiftsFor(row.to, sign * lead) + 0;
}

/** A side's lead after the rows of these `readers` that read one outcome as another, in the order that they were put on. */
export function rereadLead(card: RollCard, at: string, own: Side, lead: number, readers: readonly Side[]): number {
  if (card.stunts.length === 0) return lead;
  const uses = new Set(readers.flatMap((side) => usesAt(card, side, at)));
  return card.stunts
    .filter((use) => uses.has(use))
    .reduce((now, { side, row }) => {
      const sign = side === own.id ? 1 : -1;
      return sign * (reread(row, sign * now) ?? sign * now) + 0;
    }, lead);
}
