import type { Ref } from "../base/refs.ts";
import { refuse } from "../base/refusal.ts";
import { findCard } from "../engine/card.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import type { Person } from "../model/person.ts";
import {
  type Entry,
  needSide,
  playsSide,
  type RollBase,
  type RollCard,
  rolledCount,
  type Side,
} from "../model/side.ts";
import type { TraitChoice } from "../model/trait.ts";
import { hiddenActors } from "../sight/in-play.ts";

export function numberSide(tx: Tx, id: string, base: number): Side {
  const dice = { kind: tx.rules.dice, edge: 0, faces: [] };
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
    dice,
    settled: false,
  };
}

export function personSide(tx: Tx, id: string, person: Person, hidden = hiddenActors(tx).has(person.ref)): Side {
  const { ref: who, name, img } = person;
  return { ...numberSide(tx, id, 0), who, name, img, pc: person.type === "character", hidden, rolls: true };
}

export function setTraits(side: Side, choice: TraitChoice): void {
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

export type NewEntry = Pick<Entry, "side" | "kind" | "label" | "value"> & Partial<Entry>;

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
