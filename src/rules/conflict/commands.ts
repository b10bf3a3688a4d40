import * as v from "valibot";
import { ACTIONS, needTarget, sideOf } from "../check/check.ts";
import { settle } from "../check/resolve.ts";
import { actorPlayer, editCheck } from "../check/setup-commands.ts";
import { command, gm, is, ownsActor } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { find } from "../engine/world.ts";
import { isCommitted } from "../exchange/exchange.ts";
import { needPerson } from "../people/person.ts";
import { hasRolled } from "../rolls/side.ts";
import { spendAction } from "../turns/acting.ts";
import { budgetOf } from "../turns/budgets.ts";
import { editSpent, seatOf, spentBy } from "../turns/fight.ts";
import { assist } from "./assist.ts";
import { concede } from "./concede.ts";

/** The open checks in which this actor is a target who has no result yet. */
function checksAgainst(tx: Tx, actor: string) {
  return tx.openCards().flatMap((ref) => {
    const check = find(tx, ref, "check");
    const target = check?.targets.find((each) => !each.result && sideOf(check, each).who === actor);
    return check && target ? [{ check, side: sideOf(check, target) }] : [];
  });
}

export const conflictCommands = {
  "conflict.assist": command({
    input: { card: is.ref, actor: is.ref, keepAction: v.optional(v.boolean(), false) },
    who: ownsActor,
    decide(tx, { card, actor, keepAction }) {
      const check = editCheck(tx, card);
      if (check.targets.some(({ result }) => result)) refuse("closed");
      assist(tx, check, needPerson(tx, actor), keepAction);
    },
  }),

  /** The turn's action. Someone who is attacked before they have acted can give up their turn for it. */
  "conflict.fullDefence": command({
    input: { actor: is.ref, focus: v.optional(is.line, "") },
    who: ownsActor,
    decide(tx, { actor, focus }) {
      const seat = seatOf(tx, actor) ?? refuse("notStarted");
      const { fight, member } = seat;
      if (tx.rules.outcomes === "passFail") refuse("noSuchAction");
      if (member.combatant.guard) refuse("alreadyGuarding", { name: member.combatant.name });
      const action = { cost: "major", what: "fullDefence" } as const;
      const attacked = checksAgainst(tx, actor).some(({ side }) => !hasRolled(side));
      if (attacked && member.waiting && budgetOf(tx).fits([...spentBy(seat).actions, action])) {
        editSpent(tx, member.combatant.ref).actions.push(action);
        const encounter = tx.edit(fight.encounter);
        // The current turn stays the last one begun.
        encounter.acted.splice(fight.current ? -1 : encounter.acted.length, 0, member.id);
      } else spendAction(tx, actor, action);
      if (tx.rules.variants.focusedDefence && !focus) refuse("needsFocus");
      tx.edit(member.combatant).guard = { focus, used: false };
    },
  }),

  /** Allowed until the actor has rolled to defend. Attacks that were waiting for them end without harm. */
  "conflict.concede": command({
    input: { actor: is.ref },
    who: ownsActor,
    decide(tx, { actor }) {
      const person = needPerson(tx, actor);
      const pending = checksAgainst(tx, actor);
      if (person.takenOut) refuse("outOfFight", { name: person.name });
      if (tx.rules.outcomes === "passFail") refuse("noSuchAction");
      if (pending.length === 0 && !seatOf(tx, actor)) refuse("notStarted");
      if (pending.some(({ side }) => hasRolled(side)) || isCommitted(tx, actor)) refuse("tooLateToConcede");
      const told = concede(tx, person);
      for (const { check, side } of pending) {
        const draft = tx.edit(check);
        settle(tx, draft, needTarget(draft, side.id), [told]);
      }
    },
  }),

  /** Says what a block is against. */
  "conflict.blocking": command({
    input: { card: is.ref, against: v.optional(v.picklist(ACTIONS)), guards: v.optional(is.ref) },
    who: actorPlayer,
    decide(tx, { card, against, guards }) {
      const check = editCheck(tx, card);
      check.blocking = { against: against ?? check.blocking.against, guards: guards ?? check.blocking.guards };
    },
  }),

  /** The GM says whether a standing block covers this check. */
  "conflict.applyBlock": command({
    input: { card: is.ref, by: is.ref, on: v.boolean() },
    who: gm,
    decide(tx, { card, by, on }) {
      const check = editCheck(tx, card);
      const block = check.blocks.find((each) => each.by === by) ?? refuse("changed");
      Object.assign(block, on ? { on, against: check.action, guards: "" } : { on });
    },
  }),

  "conflict.sprintTo": command({
    input: { card: is.ref, zone: is.id },
    who: actorPlayer,
    decide(tx, { card, zone }) {
      editCheck(tx, card).zone = zone;
    },
  }),
};
