import * as v from "valibot";
import { castOf } from "../aspects/in-play.ts";
import { editOpen, newCard } from "../engine/card.ts";
import { command, gm, is } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { find, need } from "../engine/world.ts";
import { TIE_RULES } from "../exchange/terms.ts";
import { needPerson, type Person } from "../people/person.ts";
import { needSide, numberSide, personSide } from "../rolls/side.ts";
import { contenderOf, needContender } from "./contest.ts";
import { winnersOf } from "./winning.ts";
import { SCORINGS, type Contender, type ContestCard } from "./cards.ts";
import { dropSides, usualDifficulty } from "./trial.ts";

export const editContest = (tx: Tx, ref: Ref): ContestCard => editOpen(tx, need(tx, ref, "contest"));

/** The draft of a contest that nobody has won yet. */
export function editUndecided(tx: Tx, ref: Ref): ContestCard {
  const card = editContest(tx, ref);
  return winnersOf(card).length > 0 ? refuse("closed") : card;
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
  card.sides.push({ ...numberSide(tx, id, usualDifficulty(tx)), name });
  card.contenders.push(contender);
  for (const person of people) enlist(tx, card, contender, person);
}

export const contestSetupCommands = {
  /** The PCs against the encounter's NPCs, or else against a number. Where all act at once, so does the contest. */
  "contest.start": command({
    input: {},
    who: gm,
    decide(tx) {
      const { exchange, order } = tx.rules;
      const atOnce = (find(tx, tx.encounters()[0] ?? "", "encounter")?.order || order) === "simultaneous";
      const card = tx.create<ContestCard>({
        type: "contest",
        ...newCard(tx, tx.say("Contest.title")),
        name: "",
        goal: 3,
        scoring: atOnce && exchange.method === "shifts" ? "shifts" : "direct",
        ties: atOnce ? exchange.ties : "twist",
        contenders: [],
        history: [],
        hits: [],
        sides: [],
        entries: [],
        effects: [],
      });
      const cast = castOf(tx).filter(({ takenOut }) => !takenOut);
      const those = (type: Person["type"]): Person[] => cast.filter((person) => person.type === type);
      addContender(tx, card, tx.say("Team.pcs"), those("character"));
      addContender(tx, card, tx.say("Contest.opposition"), those("npc"));
    },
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
    decide(tx, { card: ref, name, goal, scoring, ties }) {
      const card = editUndecided(tx, ref);
      card.name = name ?? card.name;
      card.goal = goal ?? card.goal;
      card.scoring = scoring ?? card.scoring;
      card.ties = ties ?? card.ties;
      if (winnersOf(card).length > 0) refuse("goalReached");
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
      dropSides(card, [needContender(card, id).roll]);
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
      side.name = name ?? side.name;
      side.base = number ?? side.base;
      contender.difficulty = difficulty ?? contender.difficulty;
      contender.threat = threat ?? contender.threat;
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
      if (contender) enlist(tx, card, needContender(card, contender), needPerson(tx, actor));
    },
  }),
};
