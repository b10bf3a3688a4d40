import { hiddenActors } from "../aspects/in-play.ts";
import { diceValue, type Dice } from "../dice/dice.ts";
import { findCard, isPrivate, type CardBase } from "../engine/card.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { controls, type User, type World } from "../engine/world.ts";
import type { RollCard } from "../entities.ts";
import type { Person } from "../people/person.ts";
import type { TraitChoice } from "../people/trait.ts";
import type { Effect } from "./effect.ts";

/** Someone who rolls on a card, or a number that stands against them. */
export interface Side {
  id: string;
  /** The actor, or "" for a number or a quick roll. */
  who: Ref;
  name: string;
  img: string;
  pc: boolean;
  /** Whether the GM had hidden them, so that others read no name. */
  hidden: boolean;
  /** Whether the side has dice at all. */
  rolls: boolean;
  traits: { key: string; name: string }[];
  /** The sum of the traits, or the number. */
  base: number;
  dice: Dice;
  /** Whether its result is final. */
  settled: boolean;
}

export const ENTRY_KINDS = ["invoke", "obvious", "stunt", "assist", "modifier"] as const;
export const ENTRY_COSTS = ["none", "point", "free", "boost"] as const;

/** Something added to one side. */
export interface Entry {
  id: string;
  side: string;
  kind: (typeof ENTRY_KINDS)[number];
  label: string;
  value: number;
  /** The aspect, stunt or helper. */
  source: Ref;
  /** The action that it counts for, or "" for any. */
  when: string;
  cost: (typeof ENTRY_COSTS)[number];
  /** The points that a stunt cost when it was used. */
  paid: number;
  /** The purse, or the holder of the free invoke. */
  payer: string;
  payerName: string;
  user: string;
  /** How many sides had rolled by then. 0 is before the dice. */
  after: number;
  /** The faces that a reroll replaced. */
  replaced: number[];
  note: string;
  /** Whether only the GM may read the label. */
  hidden: boolean;
}

/** What every card with dice has. Invokes and outcomes work on any of them. */
export interface RollBase extends CardBase {
  sides: Side[];
  entries: Entry[];
  effects: Effect[];
}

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

export const hasRolled = (side: Side): boolean => side.dice.faces.length > 0;
export const isReady = (side: Side): boolean => !side.rolls || hasRolled(side);
export const rolledCount = (card: RollBase): number => card.sides.filter(hasRolled).length;

export function rollSide(tx: Tx, card: RollBase, side: Side): void {
  side.dice.faces = tx.context.roll(side.dice, isPrivate(card) || side.hidden);
}

export function needSide(card: RollBase, id: string): Side {
  return card.sides.find((side) => side.id === id) ?? refuse("changed");
}

/** Whether the user acts for this side. A quick roll belongs to whoever made it. */
export function playsSide(world: World, user: User, card: RollBase, side: Side): boolean {
  return controls(world, user, side.who) || (side.rolls && !side.who && card.author === user.id);
}

export const seesSide = (world: World, user: User, side: Side): boolean =>
  !side.hidden || controls(world, user, side.who);

/** The name to store where everyone can read it. */
export const publicName = (tx: Tx, { name, hidden }: Pick<Side, "name" | "hidden">): string =>
  hidden ? tx.say("Check.unseen") : name;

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

/** The entries that count for a side taking `action`. */
export function entriesOf(card: RollBase, side: Side, action = ""): Entry[] {
  return card.entries.filter((entry) => entry.side === side.id && (!entry.when || entry.when === action));
}

export function totalOf(card: RollBase, side: Side, action = ""): number {
  return entriesOf(card, side, action).reduce((sum, entry) => sum + entry.value, side.base + diceValue(side.dice));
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
