import { fingerprint, is, type Ref, refuse } from "../base/index.ts";
import { anyone, command, gm, type Tx } from "../engine/index.ts";
import { combatantPlayer, type Encounter, type Fight, fightOf, needFighter, playsMember } from "../model/index.ts";
import { spendAction } from "./acting.ts";
import { budgetOf } from "./budgets.ts";
import { anyoneWaiting, endRound, endTurn, giveTurn, nextUp } from "./flow.ts";

/** Stands for the point that an encounter has reached, so that two clicks on "next" move it on once. */
export const momentOf = ({ round, current, acted, checking }: Encounter): string =>
  fingerprint([round, current, acted.length, checking]);

export const atMoment = { encounter: is.ref, moment: is.id };

export function fightAt(tx: Tx, input: { encounter: Ref; moment: string }): Fight {
  const fight = fightOf(tx, input.encounter);
  return momentOf(fight.encounter) === input.moment ? fight : refuse("turnMoved");
}

export function runningAt(tx: Tx, input: { encounter: Ref; moment: string }): Fight {
  const fight = fightAt(tx, input);
  return fight.running ? fight : refuse("notStarted");
}

export function currentPlayer(tx: Tx, input: { encounter: Ref; moment: string }): boolean {
  const { current } = fightAt(tx, input);
  return gm(tx) || (!!current && playsMember(tx, tx.user, current));
}

export const turnCommands = {
  /** Takes a slot, or passes the turn to someone. The turn order says who may. */
  "turn.give": command({
    input: { combatant: is.ref, moment: is.id },
    who: anyone,
    decide(tx, input) {
      const fighter = needFighter(tx, input.combatant);

      if (momentOf(fighter.fight.encounter) !== input.moment) refuse("turnMoved");
      giveTurn(tx, fighter);
    },
  }),

  "turn.end": command({
    input: atMoment,
    who: currentPlayer,
    decide(tx, input) {
      const fight = runningAt(tx, input);
      // With no turn to end, the GM's "next" goes to whoever is up.
      const next = fight.current ? undefined : nextUp(tx, fight);
      if (next) giveTurn(tx, { fight, member: next });
      else endTurn(tx, fight);
    },
  }),

  /** A minor or incidental action that needs no roll. */
  "turn.deed": command({
    input: { combatant: is.ref, what: is.id },
    who: combatantPlayer,
    decide(tx, { combatant, what }) {
      const { fight, member } = needFighter(tx, combatant);
      if (!fight.running) refuse("notStarted");
      spendAction(
        tx,
        member.person.ref,
        budgetOf(tx).deeds.find((deed) => deed.what === what) ?? refuse("noSuchAction"),
      );
      if (what !== "aim") return;
      if (member.combatant.aiming) refuse("alreadyAiming", { name: member.combatant.name });
      tx.edit(member.combatant).aiming = true;
    },
  }),

  "round.next": command({
    input: atMoment,
    who(tx, input) {
      const fight = fightAt(tx, input);
      return gm(tx) || (!fight.current && !anyoneWaiting(fight));
    },
    decide: (tx, input) => endRound(tx, runningAt(tx, input).encounter.ref),
  }),
};
