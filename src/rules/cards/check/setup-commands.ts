import * as v from "valibot";
import { ASPECT_BONUS, is, parentOf, patch, type Ref, refuse } from "../../base/index.ts";
import { command, controls, find, gm, modeInput, need, type Tx } from "../../engine/index.ts";
import {
  ACTIONS,
  findPerson,
  hasRolled,
  needChoice,
  needPerson,
  needSide,
  SUBJECT_MODES,
  SUBJECT_PLACES,
} from "../../model/index.ts";
import { instanceOf } from "../../people/copies.ts";
import { allowTarget, pickWeapon } from "../../people/opposition/obstacles.ts";
import { effectOf } from "../../people/stunts/effect.ts";
import {
  addEntry,
  addTeamwork,
  applyStunt,
  isUsed,
  nameAspect,
  needInPlay,
  setTraits,
  shiftShare,
  sidePlayer,
  usesOn,
  withdrawSpending,
  withdrawStranded,
  withdrawStunt,
  withdrawStunts,
} from "../../rolls/index.ts";
import { editCard, isSecret } from "../../sight/index.ts";
import { ACTOR, actorOf, type Check, isPlain, needTarget, obviousOpen, shareOf } from "./check.ts";
import { allowAction, setOpposition, startCheck, takesOpponent } from "./start.ts";

export const editCheck = (tx: Tx, ref: Ref): Check => editCard(tx, ref, "check");
export const actorPlayer = (tx: Tx, { card }: { card: Ref }): boolean => sidePlayer(tx, { card, side: ACTOR });

/** The draft of a check whose action is still the actor's to choose. */
export function editUnsettled(tx: Tx, ref: Ref): Check {
  const check = editCheck(tx, ref);
  return check.targets.some(({ result }) => result) ? refuse("closed") : check;
}

/** A player cannot walk away from a rolled defence, an invoke against them, or a difficulty or ruling that was set. */
export function changeOpposition(tx: Tx, check: Check, opponents: Ref[]): void {
  const others = check.sides.slice(1);
  const against = check.entries.filter(({ side }) => side !== ACTOR);
  if (!tx.user.gm) {
    if (others.some(hasRolled) || against.some(({ cost }) => cost !== "none")) refuse("answered");
    const numbered = others.some(({ who, base }) => !who && base !== tx.rules.baseDifficulty);
    // The scene's own problems have no user, and come back with the number.
    if (numbered || against.some(({ user }) => user) || check.targets.some(({ ruled }) => ruled))
      refuse("oppositionSet");
    // Whoever picks their targets divides their total.
    check.undivided = isSpread(check);
  }
  setOpposition(tx, check, opponents);
  withdrawStranded(tx, check, actorOf(check));
}

const isSpread = (check: Check): boolean => usesOn(check, actorOf(check)).some(({ row }) => effectOf(row)?.undivides);

/** An aspect with an opposition sets the least difficulty of working against it. */
function meetOpposition(tx: Tx, check: Check): void {
  const { mode, aspect } = check.subject;
  const [, side] = check.sides;
  const opposition = find(tx, aspect, "aspect")?.opposition;
  if (!opposition || !side || side.rolls || (mode !== "remove" && mode !== "weaken")) return;
  side.base = Math.max(side.base, check.zero + opposition);
  check.plain = false;
}

const opponentsInput = v.optional(is.list(is.ref, 20), []);

/** Steps 1 and 2: the action and the difficulty. */
export const setupCommands = {
  "check.start": command({
    input: {
      /** "" makes a quick roll, at `rating`. */
      actor: is.ref,
      traits: v.optional(is.traits, []),
      rating: v.optional(is.whole()),
      /** For a quick roll: an aspect of the scene or the game, to roll at its rating. */
      rated: v.optional(is.ref, ""),
      opponents: opponentsInput,
      action: v.optional(v.picklist(ACTIONS)),
      difficulty: v.optional(is.whole()),
      /** Whether to roll at once. Left out, the rules say. */
      roll: v.optional(v.boolean()),
      /** Whether it is a plain roll if it has no difficulty or opponent. Left out, the rules say. */
      plain: v.optional(v.boolean()),
      mode: modeInput,
      /** For a sprint: the zone to make for. */
      zone: v.optional(is.id),
      /** A stunt to use on it. */
      stunt: v.optional(is.ref, ""),
      row: v.optional(is.whole(0)),
    },
    who: (tx, { actor }) => !actor || controls(tx, tx.user, actor),
    decide(tx, { actor, opponents, stunt, row, roll = tx.rules.rollAtOnce, plain = tx.rules.plainRolls, ...plan }) {
      const person = actor ? needPerson(tx, instanceOf(tx, actor)) : undefined;
      const check = startCheck(tx, {
        ...plan,
        plain,
        person,
        opponents: opponents.map((ref) => instanceOf(tx, ref)),
        roll,
      });
      if (stunt) applyStunt(tx, check, actorOf(check), { stunt, row });
    },
  }),

  "check.action": command({
    input: { card: is.ref, action: v.picklist(ACTIONS) },
    who: actorPlayer,
    decide(tx, { card, action }) {
      const check = editUnsettled(tx, card);
      allowAction(tx, actorOf(check), action);
      for (const { who } of check.sides.slice(1)) {
        const person = findPerson(tx, who);
        if (person) allowTarget(tx, action, person);
      }
      if (action !== check.action && !tx.user.gm) check.undivided = false;
      check.action = action;
      check.undivided ||= isSpread(check);
      if (actorOf(check).scaleUse === "invokes") actorOf(check).scaleUse = "before";
      if (!takesOpponent(action) && check.sides[1]?.who) changeOpposition(tx, check, []);
    },
  }),

  "check.traits": command({
    input: { card: is.ref, side: is.id, traits: v.optional(is.traits, []) },
    who: sidePlayer,
    decide(tx, { card, side: id, traits }) {
      const side = needSide(id === ACTOR ? editUnsettled(tx, card) : editCheck(tx, card), id);
      if (side.settled) refuse("closed");
      if (!side.rolls) refuse("changed");
      setTraits(tx, side, needChoice(tx, needPerson(tx, side.who), traits));
      addTeamwork(tx, editCheck(tx, card), side);
      withdrawStunts(tx, editCheck(tx, card), side);
    },
  }),

  /** Sets the number that a check is against, or a quick roll's rating. A plain roll's roller can give it its first. */
  "check.number": command({
    input: { card: is.ref, side: is.id, value: is.whole() },
    who: (tx, input) => sidePlayer(tx, input) || (isPlain(need(tx, input.card, "check")) && actorPlayer(tx, input)),
    decide(tx, { card, side: id, value }) {
      const check = editCheck(tx, card);
      const side = needSide(check, id);
      if (side.who || side.settled) refuse("changed");
      side.base = value;
      if (id !== ACTOR) check.plain = false;
    },
  }),

  /** Adds or removes one opponent. With none left, the check is against a number. */
  "check.opponent": command({
    input: { card: is.ref, opponent: is.ref, on: v.boolean() },
    who: actorPlayer,
    decide(tx, { card, opponent, on }) {
      const check = editUnsettled(tx, card);
      if (!takesOpponent(check.action)) refuse("noSuchAction");
      const others = check.sides.slice(1).flatMap(({ who }) => (who && who !== opponent ? [who] : []));
      changeOpposition(tx, check, on ? [...others, opponent] : others);
    },
  }),

  /** Moves one shift of a divided total to this target, from the one that has most. */
  "check.split": command({
    input: { card: is.ref, side: is.id },
    who: actorPlayer,
    decide(tx, { card, side }) {
      const check = editUnsettled(tx, card);
      if (check.sides.slice(1).some(hasRolled) && !tx.user.gm) refuse("answered");
      if (check.undivided) refuse("nothingToSplit");
      shiftShare(check.targets, needTarget(check, side), (each) => shareOf(check, each) - check.zero);
    },
  }),

  /** The free +2: the actor's one aspect that obviously helps, or one that the GM marks as an obvious problem. */
  "check.obvious": command({
    input: { card: is.ref, side: is.id, aspect: v.optional(is.ref, ""), text: v.optional(is.line, "") },
    who: sidePlayer,
    decide(tx, input) {
      const check = editCheck(tx, input.card);
      const side = needSide(check, input.side);
      if (!obviousOpen(tx, check, side)) refuse("noObvious");
      const aspect = input.aspect ? needInPlay(tx, check, input.aspect) : nameAspect(tx, check, input.text);
      if (aspect.kind === "boost" || isUsed(check, side, aspect.ref)) refuse("aspectUsed", { aspect: aspect.name });
      const { name: label, ref: source } = aspect;
      addEntry(tx, check, {
        side: side.id,
        kind: "obvious",
        label,
        source,
        value: ASPECT_BONUS,
        hidden: isSecret(tx, aspect),
      });
    },
  }),

  /** The GM strikes out a stunt, or an entry that cost nothing. */
  "check.strike": command({
    input: { card: is.ref, entry: is.id },
    who: gm,
    decide(tx, { card, entry: id }) {
      const check = editCheck(tx, card);
      const entry = check.entries.find((each) => each.id === id);
      if (entry?.kind === "stunt") return withdrawStunt(tx, check, entry);
      if (entry?.cost !== "none") refuse("changed");
      withdrawSpending(tx, check, entry);
      check.entries = check.entries.filter((each) => each !== entry);
    },
  }),

  "check.modifier": command({
    input: { card: is.ref, side: is.id, value: is.whole() },
    who: gm,
    decide(tx, { card, side, value }) {
      const check = editCheck(tx, card);
      addEntry(tx, check, { side: needSide(check, side).id, kind: "modifier", label: tx.say("Modifier.gm"), value });
    },
  }),

  "check.subject": command({
    input: {
      card: is.ref,
      mode: v.optional(v.picklist(SUBJECT_MODES)),
      aspect: v.optional(is.ref),
      on: v.optional(v.picklist(SUBJECT_PLACES)),
      text: v.optional(is.line),
    },
    who: actorPlayer,
    decide(tx, { card, mode, aspect, on, text }) {
      const check = editUnsettled(tx, card);
      const { subject } = check;
      if (mode && (mode === "discover" || subject.mode === "discover")) subject.aspect = "";
      patch(subject, { mode, on, text });
      if (aspect !== undefined) subject.aspect = aspect && needInPlay(tx, check, aspect).ref;
      // Someone else's own aspects are not a roll's to rewrite or remove.
      const owner = findPerson(tx, parentOf(subject.aspect));
      const permanent = owner && need(tx, subject.aspect, "aspect").kind !== "status";
      if (permanent && (subject.mode === "reword" || subject.mode === "remove")) refuse("permanentAspect");
      meetOpposition(tx, check);
    },
  }),

  "check.weapon": command({
    input: { card: is.ref, weapon: is.ref },
    who: actorPlayer,
    decide(tx, { card, weapon }) {
      const check = editUnsettled(tx, card);
      check.weapon = pickWeapon(tx, actorOf(check).who, weapon);
    },
  }),

  "check.trade": command({
    input: { card: is.ref, trade: v.boolean() },
    who: actorPlayer,
    decide(tx, { card, trade }) {
      editCheck(tx, card).trade = trade;
    },
  }),
};
