import { CAMPAIGN, is, parentOf, type Ref, refuse } from "../base/index.ts";
import { command, find, need, type Tx, type World } from "../engine/index.ts";
import {
  actionOfSide,
  controlsItem,
  type Entry,
  findPerson,
  findTrait,
  needSide,
  type RollCard,
  rolledCount,
  type Side,
} from "../model/index.ts";
import { effectOf, type Stunt, stuntProblem, type StuntRoll, stuntsOf, usesLeft } from "../people/stunts/stunt.ts";
import { movePoints, needPurse, payerFor, payerNameOf } from "../points/index.ts";
import { editOpen } from "../sight/index.ts";
import { totalChanged } from "./life-cycle.ts";
import { addEntry, needRollCard, sidePlayer } from "./side.ts";

const stuntEntries = (card: RollCard, side: Side): Entry[] =>
  card.entries.filter((entry) => entry.kind === "stunt" && entry.side === side.id);

function rollOf(world: World, card: RollCard, side: Side): StuntRoll {
  const swaps = stuntEntries(card, side)
    .flatMap(({ source }) => find(world, source, "stunt") ?? [])
    .flatMap((stunt) => effectOf(stunt)?.swaps?.(stunt) ?? []);
  return {
    uses(handle) {
      if (swaps.some(({ to }) => to === handle)) return true;
      if (swaps.some(({ from }) => from === handle)) return false;
      const trait = findTrait(world, side.who, handle);
      return !!trait && side.traits.some(({ key, name }) => (trait.key ? key === trait.key : name === trait.name));
    },
    rating: (handle) => findTrait(world, side.who, handle)?.rating ?? 0,
  };
}

/** What a stunt would add to a side's total, or undefined if it does not fit the roll. */
function gainFrom(world: World, card: RollCard, side: Side, stunt: Stunt): number | undefined {
  if (stuntProblem(world, stunt) || (stunt.action && stunt.action !== actionOfSide(card, side))) return undefined;
  return effectOf(stunt)?.gain?.(stunt, rollOf(world, card, side));
}

/** A stunt as a card offers it. `entry` is there once it is on the card. */
interface StuntOption {
  stunt: Stunt;
  value: number;
  entry: Entry | undefined;
}

export function stuntOptions(world: World, card: RollCard, side: Side): StuntOption[] {
  const entries = stuntEntries(card, side);
  return (side.who ? stuntsOf(world, side.who) : []).flatMap((stunt) => {
    const entry = entries.find(({ source }) => source === stunt.ref);
    const value = entry?.value ?? gainFrom(world, card, side, stunt);
    return value === undefined ? [] : [{ stunt, value, entry }];
  });
}

/** Spends one use and the stunt's cost, and returns the purse that it draws on. */
function spend(tx: Tx, stunt: Stunt, card?: RollCard): Ref {
  const problem = stuntProblem(tx, stunt);
  if (problem) refuse(problem.key, problem.data);
  if (usesLeft(stunt) === 0) refuse(`stuntSpent.${stunt.per}`, { name: stunt.name });
  if (stunt.per) tx.edit(stunt).used++;
  const owner = findPerson(tx, parentOf(stunt.ref));
  const purse = payerFor(tx, owner);
  movePoints(tx, purse, -stunt.cost, {
    cause: "stunt",
    detail: stunt.name,
    source: stunt.ref,
    ...(card && { card }),
    secret: purse === CAMPAIGN,
  });
  return purse;
}

/** Puts a stunt on one side of a card's draft. */
export function applyStunt(tx: Tx, card: RollCard, side: Side, ref: Ref): void {
  const stunt = need(tx, ref, "stunt");
  // A refusal would name it.
  if (!controlsItem(tx, ref)) refuse("gone");
  const { name } = stunt;
  const option = stuntOptions(tx, card, side).find((each) => each.stunt.ref === stunt.ref);
  if (option?.entry) refuse("stuntOnCard", { name });
  const payer = spend(tx, stunt, card);
  if (!option) refuse("stuntUnfit", { name });
  const payerName = payerNameOf(tx, needPurse(tx, payer));
  addEntry(tx, card, {
    side: side.id,
    kind: "stunt",
    label: name,
    value: option.value,
    source: stunt.ref,
    when: stunt.action,
    ...(stunt.cost > 0 && { cost: "point", paid: stunt.cost, payer, payerName }),
  });
  if (effectOf(stunt)?.swaps) withdrawStranded(tx, card, side);
}

/** When a swap comes or goes, the bonuses for the trait that is no longer rolled go too. */
function withdrawStranded(tx: Tx, card: RollCard, side: Side): void {
  for (const { stunt, entry } of stuntOptions(tx, card, side)) {
    const effect = effectOf(stunt);
    const stranded = !effect?.swaps && effect?.gain?.(stunt, rollOf(tx, card, side)) === undefined;
    if (entry && stranded) withdrawStunt(tx, card, entry);
  }
}

/** Takes a stunt off a card's draft, and gives back its use and its cost. */
export function withdrawStunt(tx: Tx, card: RollCard, entry: Entry): void {
  const stunt = find(tx, entry.source, "stunt");
  card.entries = card.entries.filter(({ id }) => id !== entry.id);
  if (stunt?.per && stunt.used > 0) tx.edit(stunt).used--;
  const cause = {
    cause: "stuntBack",
    detail: entry.label,
    source: entry.source,
    card,
    secret: entry.payer === CAMPAIGN,
  };
  if (tx.get(entry.payer)) movePoints(tx, entry.payer, entry.paid, cause);
}

/** Withdraws all of a side's stunts, for when its traits change. */
export function withdrawStunts(tx: Tx, card: RollCard, side: Side): void {
  for (const entry of stuntEntries(card, side)) withdrawStunt(tx, card, entry);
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
      totalChanged(tx, card, side);
    },
  }),

  /** A stunt that used something up can be taken back until dice fall or someone answers. */
  "stunt.withdraw": command({
    input: { card: is.ref, side: is.id, stunt: is.ref },
    who: sidePlayer,
    decide(tx, input) {
      const { card, side } = editSide(tx, input);
      const option = stuntOptions(tx, card, side).find(({ stunt }) => stunt.ref === input.stunt);
      const entry = option?.entry ?? refuse("changed");
      const fresh = entry === card.entries.at(-1) && entry.after === rolledCount(card);
      const counts = !entry.when || entry.when === actionOfSide(card, side);
      if ((option?.stunt.per || entry.cost !== "none") && counts && !fresh && !tx.user.gm) refuse("answered");
      withdrawStunt(tx, card, entry);
      if (option && effectOf(option.stunt)?.swaps) withdrawStranded(tx, card, side);
      totalChanged(tx, card, side);
    },
  }),

  /** Uses a stunt apart from any roll. */
  "stunt.use": command({
    input: { stunt: is.ref },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide: (tx, { stunt }) => void spend(tx, need(tx, stunt, "stunt")),
  }),

  "stunt.renew": command({
    input: { stunt: is.ref },
    who: (tx, { stunt }) => controlsItem(tx, stunt),
    decide(tx, { stunt }) {
      tx.edit(need(tx, stunt, "stunt")).used = 0;
    },
  }),
};
