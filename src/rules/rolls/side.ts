import { type Ref, refuse } from "../base/index.ts";
import { findCard, type Mode, newCard, type Tx, type User, type World } from "../engine/index.ts";
import {
  type Entry,
  firstScaleUse,
  isAlly,
  type Member,
  needSide,
  type Person,
  playsSide,
  type RollBase,
  type RollCard,
  rolledCount,
  scaleOf,
  type Side,
  type TraitChoice,
} from "../model/index.ts";
import { diceKindOf } from "../options/index.ts";
import { guiseOf, isHidden } from "../sight/index.ts";

export function numberSide(tx: Tx, id: string, base: number): Side {
  return {
    id,
    who: "",
    name: "",
    img: "",
    pc: false,
    hidden: false,
    rolls: false,
    traits: [],
    base,
    dice: { kind: diceKindOf(tx.rules), edge: 0, faces: [] },
    scale: 0,
    scaleUse: firstScaleUse(tx.rules),
    settled: false,
  };
}

export function personSide(tx: Tx, id: string, person: Person): Side {
  const { ref: who } = person;
  const { name, img } = guiseOf(tx, person);
  const own = { who, name, img, pc: isAlly(tx, person), hidden: isHidden(tx, who), scale: scaleOf(tx, person) };
  return Object.assign(numberSide(tx, id, 0), own, { rolls: true });
}

export function setTraits(tx: Tx, side: Side, choice: TraitChoice): void {
  for (const { ref } of choice.traits) tx.relyOn(ref);
  side.traits = choice.traits.map(({ key, name }) => ({ key, name }));
  side.base = choice.total;
}

export function needRollCard(world: World, ref: Ref): RollCard {
  const card = findCard(world, ref);
  return card && "sides" in card ? card : refuse("gone");
}

/** A command's `who` for acting on one side of a card. */
export function sidePlayer(tx: Tx, input: { card: Ref; side: string }): boolean {
  const card = needRollCard(tx, input.card);
  return playsSide(tx, tx.user, card, needSide(card, input.side));
}

type NewEntry = Pick<Entry, "side" | "kind" | "label" | "value"> & Partial<Entry>;

export function addEntry(tx: Tx, card: RollBase, fields: NewEntry): void {
  const blank = { source: "", when: "", cost: "none", payer: "", payerName: "", note: "", hidden: false } as const;
  card.entries.push({
    id: tx.newId(),
    user: tx.user.id,
    after: rolledCount(card),
    replaced: [],
    paid: 0,
    ...blank,
    ...fields,
  });
}

/**
 * Divides a total. What exceeds the ladder's zero is shared evenly, each part then moves by its bias, and each gets the
 * zero back. The biases add up to 0.
 */
export function divide(total: number, zero: number, biases: readonly number[]): number[] {
  const share = Math.floor((total - zero) / biases.length);
  const spare = total - zero - share * biases.length;
  return biases.map((bias, index) => zero + share + (index < spare ? 1 : 0) + bias);
}

/** Takes sides off a card, with all that was added to them. */
export function dropSides(card: RollBase, ids: readonly string[]): void {
  card.sides = card.sides.filter(({ id }) => !ids.includes(id));
  card.entries = card.entries.filter(({ side }) => !ids.includes(side));
}

/** What every new card with dice starts from. */
export const newRoll = (tx: Tx, mode?: Mode): RollBase => ({
  ...newCard(tx, mode),
  sides: [],
  entries: [],
  effects: [],
  stunts: [],
});

/** Moves one shift of a divided total to a part, from the one that has most to spare. */
export function shiftShare<P extends { bias: number }>(parts: P[], to: P, spare: (part: P) => number): void {
  const [richest] = parts.filter((part) => part !== to).toSorted((a, b) => spare(b) - spare(a));
  if (!richest || spare(richest) <= 0) refuse("nothingToSplit");
  richest.bias--;
  to.bias++;
}

/** Of the sides that can be helped, the user's own: one that they play, or else one of their team. Of several, the last. */
export function ownSide(world: World, user: User, card: RollBase, sides: readonly Side[]): Side | undefined {
  if (user.gm) return sides.findLast(({ pc, rolls }) => rolls && !pc) ?? sides.findLast(({ rolls }) => !rolls);
  return sides.findLast((side) => playsSide(world, user, card, side)) ?? sides.findLast(({ pc }) => pc);
}

/** A combatant's side has the combatant's id. */
export function memberSide(tx: Tx, { id, person, combatant }: Member): Side {
  const side = personSide(tx, id, person);
  if (side.name === person.name) side.name = combatant.name;
  return side;
}
