import * as v from "valibot";
import { useGuard } from "../conflict/full-defence.ts";
import { OUTCOMES } from "../dice/outcome.ts";
import { seesCard } from "../engine/card.ts";
import { anyone, command, gm, is } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import { need } from "../engine/world.ts";
import { standingModifiers } from "../people/modifiers.ts";
import { needPerson } from "../people/person.ts";
import { needChoice } from "../people/trait.ts";
import { addEntry, hasRolled, playsSide, rolledCount, rollSide, setTraits, sidePlayer } from "../rolls/side.ts";
import { refundAction } from "../turns/acting.ts";
import { actorOf, mayResolve, needTarget, revisionOf, sideOf, standingOf } from "./check.ts";
import { choicesFor, reopen, settle } from "./resolve.ts";
import { actorPlayer, editCheck, setupCommands } from "./setup-commands.ts";

export const checkCommands = {
  ...setupCommands,

  "check.roll": command({
    input: { card: is.ref },
    who: actorPlayer,
    decide(tx, { card }) {
      const check = editCheck(tx, card);
      if (hasRolled(actorOf(check))) refuse("alreadyRolled");
      rollSide(tx, check, actorOf(check));
    },
  }),

  "check.defend": command({
    input: { card: is.ref, side: is.id, traits: v.optional(is.traits, []) },
    who: sidePlayer,
    decide(tx, { card, side: id, traits }) {
      const check = editCheck(tx, card);
      const side = sideOf(check, needTarget(check, id));
      if (hasRolled(side) || side.settled) refuse("alreadyRolled");
      const person = needPerson(tx, side.who);
      setTraits(side, needChoice(tx, person, traits));
      for (const modifier of [...standingModifiers(tx, person), ...useGuard(tx, side.who)]) {
        addEntry(tx, check, { ...modifier, side: id, kind: "modifier" });
      }
      rollSide(tx, check, side);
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
      const target = needTarget(check, side);
      if (target.result) refuse("closed");
      if (revision !== revisionOf(check, target)) refuse("totalsChanged");
      if (!standingOf(check, target).ready) refuse("notRolled");
      if (!mayResolve(tx, tx.user, check, target)) refuse(check.irregular ? "gmApplies" : "notYourCall");
      const hold = check.holds.find(({ user }) => user !== tx.user.id);
      if (hold && !tx.user.gm) refuse("onHold", { name: hold.name });
      if (text && playsSide(tx, tx.user, check, actorOf(check))) check.subject.text = text;
      const choice = choicesFor(tx, check, target, tx.say).find((each) => each.id === id) ?? refuse("totalsChanged");
      settle(tx, check, target, choice.apply(tx));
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

  "check.reopen": command({
    input: { card: is.ref, side: is.id },
    who: gm,
    decide(tx, { card, side }) {
      const check = need(tx, card, "check");
      if (!seesCard(tx.user, check)) refuse("gone");
      if (check.open && !needTarget(check, side).result) refuse("changed");
      reopen(tx, check, side);
    },
  }),

  /** Closes a check without effect. Points spent on it stay spent. */
  "check.cancel": command({
    input: { card: is.ref },
    who: (tx, input) => gm(tx) || (actorPlayer(tx, input) && rolledCount(need(tx, input.card, "check")) === 0),
    decide(tx, { card }) {
      const check = editCheck(tx, card);
      check.open = false;
      if (check.targets.some(({ result }) => result)) return;
      check.summary = tx.say("Check.void");
      refundAction(tx, check.combatant, "check");
    },
  }),

  "check.narrate": command({
    input: { card: is.ref, text: is.line },
    who: actorPlayer,
    decide(tx, { card, text }) {
      const check = need(tx, card, "check");
      tx.edit(seesCard(tx.user, check) ? check : refuse("gone")).narration = text;
    },
  }),
};
