import type { Command } from "../commands.ts";
import { editOpen, isPrivate } from "../engine/card.ts";
import { command, is } from "../engine/command.ts";
import { CAMPAIGN, parentOf, type Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { find, need, type World } from "../engine/world.ts";
import type { RollCard } from "../entities.ts";
import { movePoints, needPurse, purseName, purseOf } from "../points/purse.ts";
import { actionOfSide } from "../rolls/action.ts";
import { afterTotalChanged } from "../rolls/after-change.ts";
import {
  addEntry,
  needRollCard,
  needSide,
  publicName,
  rolledCount,
  sidePlayer,
  type Entry,
  type Side,
} from "../rolls/side.ts";
import { controlsItem, findPerson } from "./person.ts";
import { stuntProblem, stuntsOf, usesLeft, type Stunt } from "./stunt.ts";
import { allChoices, findTrait, handleOf } from "./trait.ts";

const stuntEntries = (card: RollCard, side: Side): Entry[] =>
  card.entries.filter((entry) => entry.kind === "stunt" && entry.side === side.id);

/** Whether a side is rolling this trait, counting the swaps that it has made. */
function rollsWith(world: World, card: RollCard, side: Side, handle: string): boolean {
  const swaps = stuntEntries(card, side)
    .flatMap(({ source }) => find(world, source, "stunt") ?? [])
    .filter(({ effect }) => effect === "swap");
  if (swaps.some(({ trait }) => trait === handle)) return true;
  if (swaps.some(({ instead }) => instead === handle)) return false;
  const trait = findTrait(world, side.who, handle);
  return !!trait && side.traits.some(({ key, name }) => (trait.key ? key === trait.key : name === trait.name));
}

/** What a stunt would add to a side's total, or undefined if it does not fit the roll. */
function gainFrom(world: World, card: RollCard, side: Side, stunt: Stunt): number | undefined {
  if (stuntProblem(world, stunt) || (stunt.action && stunt.action !== actionOfSide(card, side))) return undefined;
  const rolls = (handle: string): boolean => rollsWith(world, card, side, handle);
  if (stunt.effect === "bonus") return !stunt.trait || rolls(stunt.trait) ? stunt.amount : undefined;
  if (stunt.effect !== "swap" || !rolls(stunt.instead) || rolls(stunt.trait)) return undefined;
  const rating = (handle: string): number => findTrait(world, side.who, handle)?.rating ?? 0;
  return rating(stunt.trait) - rating(stunt.instead);
}

/** A stunt as a card offers it. `entry` is there once it is on the card. */
export interface StuntOffer {
  stunt: Stunt;
  value: number;
  entry: Entry | undefined;
}

export function stuntOffers(world: World, card: RollCard, side: Side): StuntOffer[] {
  const entries = stuntEntries(card, side);
  return (side.who ? stuntsOf(world, side.who) : []).flatMap((stunt) => {
    const entry = entries.find(({ source }) => source === stunt.ref);
    const value = entry?.value ?? gainFrom(world, card, side, stunt);
    return value === undefined ? [] : [{ stunt, value, entry }];
  });
}

/** Spends one use and the stunt's cost, and returns the purse that it draws on. */
function spend(tx: Tx, stunt: Stunt, secret: boolean): Ref {
  const problem = stuntProblem(tx, stunt);
  if (problem) refuse(problem.key, problem.data);
  if (usesLeft(stunt) === 0) refuse(`stuntSpent.${stunt.per}`, { name: stunt.name });
  if (stunt.per) tx.edit(stunt).used++;
  const owner = findPerson(tx, parentOf(stunt.ref));
  const purse = purseOf(owner);
  movePoints(tx, purse, -stunt.cost, { cause: "stunt", detail: stunt.name, secret: secret || purse === CAMPAIGN });
  return purse;
}

/** Puts a stunt on one side of a card's draft. */
export function applyStunt(tx: Tx, card: RollCard, side: Side, ref: Ref): void {
  const stunt = need(tx, ref, "stunt");
  // A refusal would name it.
  if (!controlsItem(tx, ref)) refuse("gone");
  const { name } = stunt;
  const offer = stuntOffers(tx, card, side).find((each) => each.stunt.ref === stunt.ref);
  if (offer?.entry) refuse("stuntOnCard", { name });
  const payer = spend(tx, stunt, isPrivate(card) || side.hidden);
  if (!offer) refuse("stuntUnfit", { name });
  const payerName = publicName(tx, { name: purseName(tx, needPurse(tx, payer)), hidden: side.hidden });
  addEntry(tx, card, {
    side: side.id,
    kind: "stunt",
    label: name,
    value: offer.value,
    source: stunt.ref,
    when: stunt.action,
    ...(stunt.cost > 0 && { cost: "point", paid: stunt.cost, payer, payerName }),
  });
  if (stunt.effect === "swap") withdrawStranded(tx, card, side);
}

/** When a swap comes or goes, the bonuses for the trait that is no longer rolled go too. */
function withdrawStranded(tx: Tx, card: RollCard, side: Side): void {
  for (const { stunt, entry } of stuntOffers(tx, card, side)) {
    const stranded = stunt.effect === "bonus" && stunt.trait && !rollsWith(tx, card, side, stunt.trait);
    if (entry && stranded) withdrawStunt(tx, card, entry);
  }
}

/** Takes a stunt off a card's draft, and gives back its use and its cost. */
export function withdrawStunt(tx: Tx, card: RollCard, entry: Entry): void {
  const stunt = find(tx, entry.source, "stunt");
  card.entries = card.entries.filter(({ id }) => id !== entry.id);
  if (stunt?.per && stunt.used > 0) tx.edit(stunt).used--;
  const secret = isPrivate(card) || entry.payer === CAMPAIGN;
  if (tx.get(entry.payer)) movePoints(tx, entry.payer, entry.paid, { cause: "stuntBack", detail: entry.label, secret });
}

/** Withdraws all of a side's stunts, for when its traits change. */
export function withdrawStunts(tx: Tx, card: RollCard, side: Side): void {
  for (const entry of stuntEntries(card, side)) withdrawStunt(tx, card, entry);
}

/** What a click on a stunt does: the check that it is for, or else one use of it. A defence waits for an attack. */
export function commandForStunt(world: World, stunt: Stunt): Command | undefined {
  const { ref, effect, action, per, cost } = stunt;
  const person = findPerson(world, parentOf(ref));
  if (!person || effect === "boxes" || stuntProblem(world, stunt)) return undefined;
  if (effect === "text") return per || cost > 0 ? { type: "stunt.use", stunt: ref } : undefined;
  const handle = effect === "swap" ? stunt.instead : stunt.trait;
  const [best] = allChoices(world, person)
    .filter(({ traits }) => traits.some((trait) => handleOf(trait) === handle))
    .toSorted((a, b) => b.total - a.total);
  if (!best || action === "defend") return undefined;
  return { type: "check.start", actor: person.ref, traits: best.ids, stunt: ref, ...(action && { action }) };
}

function editSide(tx: Tx, input: { card: Ref; side: string }): { card: RollCard; side: Side } {
  const card = editOpen(tx, needRollCard(tx, input.card));
  const side = needSide(card, input.side);
  return side.settled ? refuse("closed") : { card, side };
}

export const stuntCommands = {
  "stunt.apply": command({
    input: { card: is.ref, side: is.id, stunt: is.ref },
    who: sidePlayer,
    decide(tx, input) {
      const { card, side } = editSide(tx, input);
      applyStunt(tx, card, side, input.stunt);
      afterTotalChanged(tx, card, side);
    },
  }),

  /** A stunt that used something up can be taken back until dice fall or someone answers. */
  "stunt.withdraw": command({
    input: { card: is.ref, side: is.id, stunt: is.ref },
    who: sidePlayer,
    decide(tx, input) {
      const { card, side } = editSide(tx, input);
      const offer = stuntOffers(tx, card, side).find(({ stunt }) => stunt.ref === input.stunt);
      const entry = offer?.entry ?? refuse("changed");
      const fresh = entry === card.entries.at(-1) && entry.after === rolledCount(card);
      const counts = !entry.when || entry.when === actionOfSide(card, side);
      if ((offer?.stunt.per || entry.cost !== "none") && counts && !fresh && !tx.user.gm) refuse("answered");
      withdrawStunt(tx, card, entry);
      if (offer?.stunt.effect === "swap") withdrawStranded(tx, card, side);
      afterTotalChanged(tx, card, side);
    },
  }),

  /** Uses a stunt apart from any roll. */
  "stunt.use": command({
    input: { stunt: is.ref },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide: (tx, { stunt }) => void spend(tx, need(tx, stunt, "stunt"), false),
  }),

  "stunt.renew": command({
    input: { stunt: is.ref },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide(tx, { stunt }) {
      tx.edit(need(tx, stunt, "stunt")).used = 0;
    },
  }),
};
