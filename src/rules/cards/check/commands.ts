import * as v from "valibot";
import { is, OUTCOMES, refuse } from "../../base/index.ts";
import { anyone, command, gm, lastRecordWith, need, takeBack, undoableRecord } from "../../engine/index.ts";
import { hasRolled, needChoice, needPerson, playsSide, rolledCount } from "../../model/index.ts";
import { abandonCard, rollFor, sidePlayer, takeDecision, withStunts } from "../../rolls/index.ts";
import { refundAction } from "../../turns/acting.ts";
import { useGuard } from "../../turns/full-defence.ts";
import { actorOf, isReached, needTarget, sideOf } from "./check.ts";
import { choicesFor, settle } from "./resolve.ts";
import { actorPlayer, editCheck } from "./setup-commands.ts";

export const checkCommands = {
  "check.roll": command({
    input: { card: is.ref },
    who: actorPlayer,
    decide(tx, { card }) {
      const check = editCheck(tx, card);
      if (hasRolled(actorOf(check))) refuse("alreadyRolled");
      rollFor(tx, check, actorOf(check));
    },
  }),

  "check.defend": command({
    input: { card: is.ref, side: is.id, traits: v.optional(is.traits, []) },
    who: sidePlayer,
    decide(tx, { card, side: id, traits }) {
      const check = editCheck(tx, card);
      const side = sideOf(check, needTarget(check, id));
      if (!side.rolls) refuse("noSuchAction");
      if (hasRolled(side) || side.settled) refuse("alreadyRolled");
      if (!isReached(check, needTarget(check, id))) refuse("notReached");
      const choice = needChoice(tx, needPerson(tx, side.who), traits);
      rollFor(tx, check, side, { choice, modifiers: useGuard(tx, side.who) });
    },
  }),

  "check.hold": command({
    input: { card: is.ref, hold: v.boolean() },
    who: anyone,
    decide(tx, { card, hold }) {
      const check = editCheck(tx, card);
      const { id: user, name } = tx.user;
      check.holds = [...check.holds.filter((each) => each.user !== user), ...(hold ? [{ user, name }] : [])];
    },
  }),

  /** Takes one of a target's outcomes. `text` names the aspect that it makes. */
  "check.resolve": command({
    input: { card: is.ref, side: is.id, revision: is.id, choice: is.line, text: v.optional(is.line, "") },
    // Who decides depends on the totals, so a changed total is reported first, in `decide`.
    who(tx, { card }) {
      const check = need(tx, card, "check");
      return check.sides.some((side) => playsSide(tx, tx.user, check, side));
    },
    decide(tx, { card, side, revision, choice: id, text }) {
      const check = editCheck(tx, card);
      takeDecision(tx, check, { id: side, revision }, () => {
        const target = needTarget(check, side);
        if (text && playsSide(tx, tx.user, check, actorOf(check))) check.subject.text = text;
        const choice = choicesFor(tx, check, target, tx.say).find((each) => each.id === id) ?? refuse("totalsChanged");
        withStunts(tx, check, side, () => settle(tx, check, target, choice.apply(tx)));
      });
    },
  }),

  /** Rules an outcome whatever the totals say, or with "" goes back to them. */
  "check.overrule": command({
    input: { card: is.ref, side: is.id, outcome: v.picklist([...OUTCOMES, ""]) },
    who: gm,
    decide(tx, { card, side, outcome }) {
      const target = needTarget(editCheck(tx, card), side);
      if (target.result) refuse("closed");
      target.ruled = outcome;
    },
  }),

  /** Undoes what settled a target, or what closed the check. */
  "check.reopen": command({
    input: { card: is.ref, side: is.id },
    who: gm,
    decide(tx, { card, side }) {
      const check = need(tx, card, "check");

      const { result } = needTarget(check, side);
      if (check.open && !result) refuse("changed");
      const closing = result
        ? undoableRecord(tx, result.command)
        : lastRecordWith(tx, ({ ref, fields }) => ref === card && fields.includes("open"));
      takeBack(tx, closing, (record) => record === closing && /^check\.(resolve|cancel)$/.test(record.type));
    },
  }),

  /** Closes a check without effect, and gives back its action. */
  "check.cancel": command({
    input: { card: is.ref },
    who: (tx, input) => gm(tx) || (actorPlayer(tx, input) && rolledCount(need(tx, input.card, "check")) === 0),
    decide(tx, { card }) {
      const check = editCheck(tx, card);
      abandonCard(tx, check);
      if (check.targets.some(({ result }) => result)) return;

      refundAction(tx, check.combatant, "check");
    },
  }),

  "check.narrate": command({
    input: { card: is.ref, text: is.line },
    who: actorPlayer,
    decide(tx, { card, text }) {
      tx.edit(need(tx, card, "check")).narration = text;
    },
  }),
};
