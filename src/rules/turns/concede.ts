import { patch } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { fighterOf, type Member, type OutcomeNote, outcomeNote, type Person } from "../model/index.ts";
import { movePoints, needPurse, purseOf } from "../points/index.ts";

/** Notes the consequences among a hit's effects, since each adds to the payout for conceding. */
export function countWounds(tx: Tx, person: Person, effects: readonly OutcomeNote[]): void {
  const taken = effects.filter(({ kind }) => kind === "consequence").length;
  const combatant = taken > 0 ? fighterOf(tx, person.ref)?.member.combatant : undefined;
  if (combatant) tx.edit(combatant).wounds += taken;
}

/** Takes someone out of the conflict on their own terms, for 1 point and 1 more for each consequence taken in it. */
export function concede(tx: Tx, person: Person): OutcomeNote {
  const combatant = fighterOf(tx, person.ref)?.member.combatant;
  const payout = 1 + (combatant?.wounds ?? 0);
  tx.edit(person).takenOut = true;
  tx.edit(needPurse(tx, purseOf(person))).owed += payout;
  if (combatant) patch(tx.edit(combatant), { payout: combatant.payout + payout, wounds: 0 });
  return outcomeNote("conceded", { who: person.ref, count: payout });
}

/** A PC is paid when the conflict ends. The GM's points wait for the next scene. */
export function payConcession(tx: Tx, { person, combatant }: Member): void {
  if (person.type !== "character") return;
  const payout = Math.min(combatant.payout, person.owed);
  movePoints(tx, person.ref, payout, { cause: "conceded" });
  tx.edit(person).owed -= payout;
}
