import * as v from "valibot";
import { hiddenActors } from "../aspects/in-play.ts";
import { editOpen, newCard, type CardBase } from "../engine/card.ts";
import { command, gm, is } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { controls, find, need } from "../engine/world.ts";
import { movePoints } from "../points/purse.ts";

/** The first two wait for an answer: the GM's, then the player's. */
export const QUESTION_STAGES = ["asked", "priced", "granted", "paid", "declined", "dropped"] as const;

/** A detail that a player proposes for the scene. */
export interface QuestionCard extends CardBase {
  type: "question";
  /** The character who would pay, or "". */
  who: Ref;
  name: string;
  text: string;
  stage: (typeof QUESTION_STAGES)[number];
}

function asks(tx: Tx, { card }: { card: Ref }): boolean {
  const { author, who } = need(tx, card, "question");
  return author === tx.user.id || controls(tx, tx.user, who);
}

const editQuestion = (tx: Tx, ref: Ref): QuestionCard => editOpen(tx, need(tx, ref, "question"));

export const questionCommands = {
  "question.ask": command({
    input: { text: is.text },
    who: (tx) => !gm(tx),
    decide(tx, { text }) {
      const person = find(tx, tx.user.character, "character");
      const name = person && !hiddenActors(tx).has(person.ref) ? person.name : tx.user.name;
      const base = newCard(tx, tx.say("Question.summary", { name, text }));
      tx.create<QuestionCard>({ type: "question", ...base, who: person?.ref ?? "", name, text, stage: "asked" });
    },
  }),

  "question.rule": command({
    input: { card: is.ref, ruling: v.picklist(["granted", "priced", "declined"]) },
    who: gm,
    decide(tx, { card: ref, ruling }) {
      const card = editQuestion(tx, ref);
      if (ruling === "priced" && !tx.get(card.who)) refuse("nobodyToPay");
      Object.assign(card, { stage: ruling, open: ruling === "priced" });
    },
  }),

  "question.pay": command({
    input: { card: is.ref },
    who: asks,
    decide(tx, { card: ref }) {
      const card = editQuestion(tx, ref);
      if (card.stage !== "priced") refuse("changed");
      movePoints(tx, card.who, -1, { cause: "detail", detail: card.text });
      Object.assign(card, { stage: "paid", open: false });
    },
  }),

  "question.drop": command({
    input: { card: is.ref },
    who: asks,
    decide: (tx, { card }) => void Object.assign(editQuestion(tx, card), { stage: "dropped", open: false }),
  }),
};
