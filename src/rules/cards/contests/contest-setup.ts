import * as v from "valibot";
import { is, patch, type Ref, refuse } from "../../base/index.ts";
import { command, find, gm, type Tx } from "../../engine/index.ts";
import { needSide, obstacleOf, type Person, turnOrders } from "../../model/index.ts";
import { methodOf, TIE_RULES, usualDifficulty } from "../../options/index.ts";
import { needCharacter } from "../../people/opposition/obstacles.ts";
import { newRoll, numberSide, personSide, withdrawSides } from "../../rolls/index.ts";
import { castOf, editCard, isHidden, relyOnCast } from "../../sight/index.ts";
import { type Contender, contenderOf, type ContestCard, needContender, SCORINGS, winnerOf } from "./contest.ts";

/** The draft of a contest that nobody has won yet. */
export function editUndecided(tx: Tx, ref: Ref): ContestCard {
  const card = editCard(tx, ref, "contest");
  return winnerOf(card) ? refuse("closed") : card;
}

const MOST_CONTENDERS = 8;

function enlist(tx: Tx, card: ContestCard, contender: Contender, person: Person): void {
  const known = card.sides.find((side) => side.who === person.ref && side.dice.faces.length === 0);
  const side = known ?? personSide(tx, tx.newId(), person);
  if (!known) card.sides.push(side);
  contender.members.push(side.id);
}

function addContender(tx: Tx, card: ContestCard, name: string, people: readonly Person[]): void {
  if (card.contenders.length >= MOST_CONTENDERS) refuse("tooManyContenders", { limit: MOST_CONTENDERS });
  const id = tx.newId();
  const difficulty = tx.rules.baseDifficulty;
  const contender = { id, members: [], difficulty, threat: false, victories: 0, roll: "", attempts: [] };
  card.sides.push({ ...numberSide(tx, id, usualDifficulty(tx.rules)), name });
  card.contenders.push(contender);
  for (const person of people) enlist(tx, card, contender, person);
}

/** The PCs against the encounter's NPCs, or else against a number. Where all act at once, so does the contest. */
export function startContest(tx: Tx): ContestCard {
  const { exchange, order } = tx.rules;
  const atOnce = turnOrders.need(find(tx, tx.encounters()[0] ?? "", "encounter")?.order || order).together;
  const card = tx.create<ContestCard>({
    type: "contest",
    ...newRoll(tx),
    name: "",
    goal: 3,
    scoring: atOnce && !methodOf(exchange).direct ? "shifts" : "direct",
    ties: atOnce ? exchange.ties : "twist",
    contenders: [],
    history: [],
    hits: [],
  });
  relyOnCast(tx);
  const cast = castOf(tx).filter((person) => !person.takenOut && !obstacleOf(person) && !isHidden(tx, person.ref));
  const those = (type: Person["type"]): Person[] => cast.filter((person) => person.type === type);
  addContender(tx, card, tx.say("Team.pcs"), those("character"));
  addContender(tx, card, tx.say("Contest.opposition"), those("npc"));
  return card;
}

export const contestSetupCommands = {
  "contest.start": command({
    input: {},
    who: gm,
    decide: (tx) => void startContest(tx),
  }),

  "contest.set": command({
    input: {
      card: is.ref,
      name: v.optional(is.line),
      goal: v.optional(is.whole(1, 12)),
      scoring: v.optional(v.picklist(SCORINGS)),
      ties: v.optional(v.picklist(TIE_RULES)),
    },
    who: gm,
    decide(tx, { card: ref, ...fields }) {
      const card = patch(editUndecided(tx, ref), fields);
      if (winnerOf(card)) refuse("goalReached");
    },
  }),

  "contest.addSide": command({
    input: { card: is.ref, name: is.text },
    who: gm,
    decide: (tx, { card, name }) => addContender(tx, editUndecided(tx, card), name, []),
  }),

  "contest.removeSide": command({
    input: { card: is.ref, contender: is.id },
    who: gm,
    decide(tx, { card: ref, contender: id }) {
      const card = editUndecided(tx, ref);
      if (card.contenders.length <= 2) refuse("contestNeedsTwo");
      withdrawSides(tx, card, [needContender(card, id).roll]);
      card.contenders = card.contenders.filter((contender) => contender.id !== id);
    },
  }),

  "contest.setSide": command({
    input: {
      card: is.ref,
      contender: is.id,
      name: v.optional(is.text),
      number: v.optional(is.whole()),
      difficulty: v.optional(is.whole()),
      threat: v.optional(v.boolean()),
    },
    who: gm,
    decide(tx, { card: ref, contender: id, name, number, difficulty, threat }) {
      const card = editUndecided(tx, ref);
      const contender = needContender(card, id);
      const side = needSide(card, id);
      if (threat !== undefined && !tx.rules.variants.contestThreats && !contender.threat) refuse("noSuchAction");
      patch(side, { name, base: number });
      patch(contender, { difficulty, threat });
    },
  }),

  /** Puts someone on a side, or with "" takes them out of the contest. */
  "contest.enlist": command({
    input: { card: is.ref, actor: is.ref, contender: is.id },
    who: gm,
    decide(tx, { card: ref, actor, contender }) {
      const card = editUndecided(tx, ref);
      const old = contenderOf(card, actor);
      if (old) old.members = old.members.filter((id) => needSide(card, id).who !== actor);
      if (contender) enlist(tx, card, needContender(card, contender), needCharacter(tx, actor));
    },
  }),
};
