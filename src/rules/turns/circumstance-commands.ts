import * as v from "valibot";
import { is, patch, type Ref, refuse } from "../base/index.ts";
import { command, gm, need, type Tx } from "../engine/index.ts";
import { combatantPlayer, needFighter, playsMember } from "../model/index.ts";
import { appliesItself, NO_CIRCUMSTANCE, turnsTables } from "./circumstance.ts";

/** A good circumstance is its player's to declare or waive, and a bad one the other side's. */
function hasSay(tx: Tx, { combatant }: { combatant: Ref }): boolean {
  const { fight, member } = needFighter(tx, combatant);
  const others = fight.members.filter(({ team }) => team !== member.team);
  return (
    gm(tx) || (member.combatant.circumstance > 0 ? [member] : others).some((each) => playsMember(tx, tx.user, each))
  );
}

export const circumstanceCommands = {
  "circumstance.declare": command({
    input: { combatant: is.ref },
    who: hasSay,
    decide(tx, input) {
      const combatant = tx.edit(need(tx, input.combatant, "combatant"));
      if (appliesItself(tx)) refuse("noSuchAction");
      if (combatant.circumstance === 0 || combatant.declared) refuse("changed");
      combatant.declared = true;
    },
  }),

  "circumstance.set": command({
    input: { combatant: is.ref, circumstance: is.whole(-2, 2), altering: v.optional(v.boolean(), false) },
    who: gm,
    decide(tx, { combatant, circumstance, altering }) {
      patch(tx.edit(need(tx, combatant, "combatant")), {
        circumstance,
        altering: altering && circumstance !== 0,
        declared: false,
      });
    },
  }),

  "circumstance.waive": command({
    input: { combatant: is.ref },
    who: hasSay,
    decide(tx, { combatant }) {
      patch(tx.edit(need(tx, combatant, "combatant")), NO_CIRCUMSTANCE);
    },
  }),

  "circumstance.turnTables": command({
    input: { combatant: is.ref },
    who: combatantPlayer,
    decide(tx, { combatant }) {
      const { fight, member } = needFighter(tx, combatant);
      if (!turnsTables(member.combatant) || !fight.running) refuse("changed");
      if (fight.encounter.recheck) refuse("tablesTurned");
      tx.edit(fight.encounter).recheck = true;
      patch(tx.edit(member.combatant), NO_CIRCUMSTANCE);
    },
  }),
};
