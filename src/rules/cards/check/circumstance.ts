import { extremeOf, patch } from "../../base/index.ts";
import { find, isPrivate, type Tx, type World } from "../../engine/index.ts";
import { fighterOf, isReady, orderOf, type OutcomeNote, outcomeNote } from "../../model/index.ts";
import { type Circumstance, circumstanceKey, NO_CIRCUMSTANCE } from "../../turns/circumstance.ts";
import { actorOf, type Check, isMeasured, isPlain, tallyOf } from "./check.ts";

const ORDINARY = 3;

const SIGNIFICANT = 5;

/** The circumstance that a check would earn as it stands. A private check earns none, since the order is public. */
export function circumstanceOf(world: World, check: Check): Circumstance {
  const actor = actorOf(check);
  const combatant = find(world, check.combatant, "combatant");
  const tallies = check.targets.filter((target) => isMeasured(check, target)).map((target) => tallyOf(check, target));
  if (combatant?.circumstance !== 0 || isPrivate(check) || isPlain(check)) return NO_CIRCUMSTANCE;
  const fight = fighterOf(world, actor.who)?.fight;
  if (!fight || !orderOf(fight).checked || !tallies.every(({ ready }) => ready)) return NO_CIRCUMSTANCE;
  if (!check.sides.every((side) => side.settled || isReady(side))) return NO_CIRCUMSTANCE;
  const extreme = extremeOf(actor.dice);
  if (extreme) return { circumstance: 2 * extreme, altering: true };
  const delta = tallies.length === 0 ? 0 : Math.max(...tallies.map(({ shifts }) => shifts));
  const size = Math.abs(delta) >= SIGNIFICANT ? 2 : Math.abs(delta) >= ORDINARY ? 1 : 0;
  return { circumstance: size && size * Math.sign(delta), altering: false };
}

export function earnCircumstance(tx: Tx, check: Check): OutcomeNote[] {
  const earned = circumstanceOf(tx, check);
  const combatant = find(tx, check.combatant, "combatant");
  if (!combatant || earned.circumstance === 0) return [];
  patch(tx.edit(combatant), earned);
  const text = tx.say(`Circumstance.${circumstanceKey(earned)}`);
  return [outcomeNote("circumstance", { who: combatant.actor, text, count: earned.circumstance })];
}
