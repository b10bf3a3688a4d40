import * as v from "valibot";
import { is, isGraded, patch, refuse } from "../../base/index.ts";
import { command, gm, openCardsOf, ownsActor, type Tx } from "../../engine/index.ts";
import { ACTIONS, editSpent, fighterOf, hasRolled, needSide, orderOf, spentBy } from "../../model/index.ts";
import { needCharacter } from "../../people/opposition/obstacles.ts";
import { spendAction } from "../../turns/acting.ts";
import { budgetOf } from "../../turns/budgets.ts";
import { concede } from "../../turns/concede.ts";
import { isCommitted } from "../exchange/exchange.ts";
import { assist, stepIn } from "./assist.ts";
import { ACTOR, actorOf, needTarget, sideOf } from "./check.ts";
import { settle } from "./resolve.ts";
import { actorPlayer, editCheck } from "./setup-commands.ts";

/** The open checks in which this actor is a target who has no result yet. */
function checksAgainst(tx: Tx, actor: string) {
  return openCardsOf(tx, "check").flatMap((check) => {
    const target = check.targets.find((each) => !each.result && sideOf(check, each).who === actor);
    return target ? [{ check, side: sideOf(check, target) }] : [];
  });
}

export const conflictCommands = {
  "conflict.assist": command({
    input: { card: is.ref, side: v.optional(is.id, ACTOR), actor: is.ref, keepAction: v.optional(v.boolean(), false) },
    who: ownsActor,
    decide(tx, { card, side, actor, keepAction }) {
      const check = editCheck(tx, card);
      assist(tx, check, needSide(check, side), needCharacter(tx, actor), keepAction);
    },
  }),

  "conflict.stepIn": command({
    input: { card: is.ref, side: is.id, actor: is.ref },
    who: ownsActor,
    decide(tx, { card, side, actor }) {
      const check = editCheck(tx, card);
      stepIn(tx, check, needTarget(check, side), needCharacter(tx, actor));
    },
  }),

  /** The turn's action. Someone who is attacked before they have acted can give up their turn for it. */
  "conflict.fullDefence": command({
    input: { actor: is.ref, focus: v.optional(is.line, "") },
    who: ownsActor,
    decide(tx, { actor, focus }) {
      const fighter = fighterOf(tx, needCharacter(tx, actor).ref) ?? refuse("notStarted");
      const { fight, member } = fighter;
      // Where everyone acts together, defending is declared on the exchange.
      if (!isGraded(tx.rules) || orderOf(fight).together) refuse("noSuchAction");
      if (member.combatant.guard) refuse("alreadyGuarding", { name: member.combatant.name });
      const action = { cost: "major", what: "fullDefence" } as const;
      const attacked = checksAgainst(tx, actor).some(({ side }) => !hasRolled(side));
      if (attacked && member.waiting && budgetOf(tx).fits([...spentBy(fighter).actions, action])) {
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
      const person = needCharacter(tx, actor);
      const pending = checksAgainst(tx, actor);
      if (person.takenOut) refuse("outOfFight", { name: person.name });
      if (!isGraded(tx.rules)) refuse("noSuchAction");
      if (pending.length === 0 && !fighterOf(tx, actor)) refuse("notStarted");
      const struck = pending.some(({ check }) => check.action === "attack" && hasRolled(actorOf(check)));
      if (struck && tx.rules.variants.earlyConcession) refuse("attackRolled");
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
    decide: (tx, { card, ...blocking }) => void patch(editCheck(tx, card).blocking, blocking),
  }),

  /** The GM says whether a standing block covers this check. */
  "conflict.applyBlock": command({
    input: { card: is.ref, by: is.ref, on: v.boolean() },
    who: gm,
    decide(tx, { card, by, on }) {
      const check = editCheck(tx, card);
      const block = check.blocks.find((each) => each.by === by) ?? refuse("changed");
      patch(block, on ? { on, against: check.action, guards: "" } : { on });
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
