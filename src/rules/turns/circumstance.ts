import { actorOf, isMeasured, standingOf, type Check } from "../check/check.ts";
import { diceValue, isExtreme } from "../dice/dice.ts";
import { isPrivate } from "../engine/card.ts";
import type { Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { find, type World } from "../engine/world.ts";
import { effect, type Effect } from "../rolls/effect.ts";
import { isReady } from "../rolls/side.ts";
import type { Combatant } from "./encounter.ts";
import { fightOf, seatOf } from "./fight.ts";

export type Circumstance = Pick<Combatant, "circumstance" | "altering">;

export const NO_CIRCUMSTANCE: Circumstance = { circumstance: 0, altering: false };
const ORDINARY = 3;
const SIGNIFICANT = 5;

/** A key under `FOURFOLD.Circumstance`, or "" for none. */
export function circumstanceKey({ circumstance, altering }: Circumstance): string {
  if (altering) return "altering";
  return ["awful", "bad", "", "good", "great"][circumstance + 2] ?? "";
}

export const turnsTables = ({ circumstance, altering }: Circumstance): boolean => altering || circumstance === 2;

/** The circumstance that a check would earn as it stands. A private check earns none, since the order is public. */
export function circumstanceOf(world: World, check: Check): Circumstance {
  const actor = actorOf(check);
  const combatant = find(world, check.combatant, "combatant");
  const standings = check.targets
    .filter((target) => isMeasured(check, target))
    .map((target) => standingOf(check, target));
  if (!combatant || combatant.circumstance !== 0 || isPrivate(check)) return NO_CIRCUMSTANCE;
  if (seatOf(world, actor.who)?.fight.order !== "pooled" || !standings.every(({ ready }) => ready))
    return NO_CIRCUMSTANCE;
  if (!check.sides.every((side) => side.settled || isReady(side))) return NO_CIRCUMSTANCE;
  if (isExtreme(actor.dice)) return { circumstance: 2 * Math.sign(diceValue(actor.dice)), altering: true };
  const delta = standings.length === 0 ? 0 : Math.max(...standings.map(({ shifts }) => shifts));
  const size = Math.abs(delta) >= SIGNIFICANT ? 2 : Math.abs(delta) >= ORDINARY ? 1 : 0;
  return { circumstance: size && size * Math.sign(delta), altering: false };
}

export function earnCircumstance(tx: Tx, check: Check): Effect[] {
  const earned = circumstanceOf(tx, check);
  const combatant = find(tx, check.combatant, "combatant");
  if (!combatant || earned.circumstance === 0) return [];
  Object.assign(tx.edit(combatant), earned);
  const text = tx.say(`Circumstance.${circumstanceKey(earned)}`);
  return [effect("circumstance", { who: combatant.actor, text, count: earned.circumstance })];
}

/** As a round begins, each circumstance moves the Delta of its character's slot. */
export function applyCircumstances(tx: Tx, encounter: Ref): void {
  for (const { combatant } of fightOf(tx, encounter).members) {
    const { initiative, circumstance } = combatant;
    if (initiative === null || circumstance === 0) continue;
    Object.assign(tx.edit(combatant), NO_CIRCUMSTANCE, { initiative: initiative + circumstance });
  }
}
