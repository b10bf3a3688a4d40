import type { Say } from "../base/index.ts";
import { ITEMS, type Tx, type World } from "../engine/index.ts";
import { type Entry, findPerson, isShared, outcomeNote, type Person, type Side } from "../model/index.ts";
import { severitiesOf } from "../options/index.ts";
import { markWound } from "../people/harm/absorb.ts";
import { slotsTaking } from "../people/harm/absorptions.ts";
import { specOf } from "../people/harm/track.ts";
import { armourOf, weaponRuleOf } from "../people/harm/weapons.ts";
import { gmPurse, movePoints, purseOf } from "../points/index.ts";
import { countWounds } from "../turns/concede.ts";
import { type ActionResult, type Choice, holderFor } from "./result.ts";

// Weapons and armour as aspects. A rating is a class of consequence: 1 is the mildest.

/** The attacker's standing offer of a fate point, for which their weapon forces a consequence. */
export const offerOf = (entries: readonly Entry[], side: Side): Entry | undefined =>
  entries.find((entry) => entry.kind === "offer" && entry.side === side.id);

export function hasPoint(world: World, person: Person | undefined): boolean {
  if (person && isShared(world, person)) return false;
  return ((person?.type === "character" ? person : gmPurse(world))?.points ?? 0) > 0;
}

/** Takes a point from one side, and gives it to another if there is one. */
function pay(tx: Tx, cause: { cause: string }, from: Side, to?: Side): void {
  const move = ({ who }: Side, delta: number): void => {
    const person = findPerson(tx, who);
    // The players' own thing has no purse, and the GM's does not stand in.
    if (!person || !isShared(tx, person)) movePoints(tx, purseOf(person), delta, cause);
  };
  move(from, -1);
  if (to) move(to, 1);
}

/** The same ways to take a hit, each with something done first. */
const after = (choices: Choice[], id: string, label: (way: string) => string, first: (tx: Tx) => void): Choice[] =>
  choices.map((choice) => ({
    ...choice,
    id: `${id} ${choice.id}`,
    label: label(choice.label),
    apply(tx) {
      first(tx);
      return choice.apply(tx);
    },
  }));

/** A card has room for two. */
const twoShown = (choices: Choice[]): Choice[] =>
  choices.map((choice, index) => (index < 2 ? choice : { ...choice, rare: true }));

interface Landing {
  result: ActionResult;
  person: Person;
  shifts: number;
  /** The ordinary ways to take a hit of any size. */
  ways: (shifts: number) => Choice[];
  /** What follows from the attack however it is taken. */
  boost: Choice["apply"];
}

function forcedChoices(world: World, { result, person, shifts, ways, boost }: Landing, say: Say): Choice[] {
  const { actor, target } = result;
  const severities = severitiesOf(world.rules);
  const grade = Math.min(result.weapon, severities.length) + Number(result.outcome === "style");
  const least = severities[grade - 1] ?? Infinity;
  const slot = slotsTaking(
    world,
    person,
    actor.traits.map(({ key }) => key),
  ).find((each) => specOf(world, each).shifts >= least);
  const accept = (tx: Tx): void => pay(tx, { cause: "forced" }, actor, target);
  const yielding: Choice = {
    id: "forced",
    label: say("Weapons.accept", { way: slot?.name ?? say("Harm.beTakenOut") }),
    apply(tx) {
      accept(tx);
      tx.relyOn(person.ref, ITEMS, "takenOut");
      if (!slot) tx.edit(person).takenOut = true;
      const notes = slot
        ? markWound(tx, person, slot, holderFor(actor, target))
        : [outcomeNote("takenOut", { who: person.ref })];
      countWounds(tx, person, notes);
      return [...notes, ...boost(tx)];
    },
  };
  // The point that is offered pays for the invoke.
  const shielding: Choice = {
    id: "shielded",
    label: say("Weapons.shield"),
    apply(tx) {
      accept(tx);
      pay(tx, { cause: "armour" }, target);
      return [outcomeNote("shielded", { who: person.ref }), ...boost(tx)];
    },
  };
  const refusing = hasPoint(world, person)
    ? after(
        ways(shifts),
        "refuse",
        (way) => say("Weapons.refuse", { way }),
        (tx) => pay(tx, { cause: "unforced" }, target, actor),
      )
    : [];
  return twoShown([yielding, ...(armourOf(world, person.ref) >= grade ? [shielding] : []), ...refusing]);
}

/** For a point, armour stands in for a consequence of its class. */
function armourChoices(world: World, { result, person, shifts, ways, boost }: Landing, say: Say): Choice[] {
  const severities = severitiesOf(world.rules);
  const count = severities[Math.min(armourOf(world, person.ref), severities.length) - 1];
  if (!count || !hasPoint(world, person)) return [];
  const invoke = (tx: Tx): void => pay(tx, { cause: "armour" }, result.target);
  const whole: Choice = {
    id: "whole",
    label: "",
    apply: (tx) => [outcomeNote("shielded", { who: person.ref }), ...boost(tx)],
  };
  if (shifts <= count) return after([whole], "armour", () => say("Weapons.shield"), invoke);
  return after(ways(shifts - count), "armour", (way) => say("Weapons.shieldPart", { count, way }), invoke);
}

/** The ways to take a hit, with those that weapons and armour add where they are aspects. */
export function withClasses(world: World, landing: Landing, say: Say): Choice[] {
  const { result, shifts, ways } = landing;
  if (!weaponRuleOf(world.rules).classes) return ways(shifts);
  const offered = offerOf(result.on.card.entries, result.actor) && result.weapon > 0 && result.outcome !== "tie";
  if (offered && hasPoint(world, findPerson(world, result.actor.who))) return forcedChoices(world, landing, say);
  const [armoured, usual] = [armourChoices(world, landing, say), ways(shifts)];
  return twoShown([...usual.slice(0, 1), ...armoured.slice(0, 1), ...usual.slice(1), ...armoured.slice(1)]);
}
