import * as v from "valibot";
import { is, type Ref, refuse } from "../../base/index.ts";
import { type CardBase, command, controls, find, gm, need, newCard, type Tx } from "../../engine/index.ts";
import type { CardKind } from "../../model/index.ts";
import { movePoints } from "../../points/index.ts";
import { closeCard } from "../../rolls/index.ts";
import { editCard, isHidden, namedFor } from "../../sight/index.ts";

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

declare module "../../engine/entities.ts" {
  interface Entities {
    question: QuestionCard;
  }
}

function asks(tx: Tx, { card }: { card: Ref }): boolean {
  const { author, who } = need(tx, card, "question");
  return author === tx.user.id || controls(tx, tx.user, who);
}

const questionCommands = {
  "question.ask": command({
    input: { text: is.text },
    who: (tx) => !gm(tx),
    decide(tx, { text }) {
      const person = find(tx, tx.user.character, "character");
      const name = person && !isHidden(tx, person.ref) ? person.name : tx.user.name;
      const base = newCard(tx);
      tx.create<QuestionCard>({ type: "question", ...base, who: person?.ref ?? "", name, text, stage: "asked" });
    },
  }),

  "question.rule": command({
    input: { card: is.ref, ruling: v.picklist(["granted", "priced", "declined"]) },
    who: gm,
    decide(tx, { card: ref, ruling }) {
      const card = editCard(tx, ref, "question");
      if (ruling === "priced" && !tx.get(card.who)) refuse("nobodyToPay");
      card.stage = ruling;
      if (ruling !== "priced") closeCard(tx, card);
    },
  }),

  "question.pay": command({
    input: { card: is.ref },
    who: asks,
    decide(tx, { card: ref }) {
      const card = editCard(tx, ref, "question");
      if (card.stage !== "priced") refuse("changed");
      movePoints(tx, card.who, -1, { cause: "detail", detail: card.text });
      closeCard(tx, card).stage = "paid";
    },
  }),

  "question.drop": command({
    input: { card: is.ref },
    who: asks,
    decide(tx, { card }) {
      closeCard(tx, editCard(tx, card, "question")).stage = "dropped";
    },
  }),
};

export const questionKind = {
  commands: questionCommands,
  summary: ({ open, stage, name, text }, say) =>
    say(`Summary.question.${open || !["asked", "priced"].includes(stage) ? stage : "lapsed"}`, { name, text }),
  redact: (sight, card) => namedFor(sight, card),
} satisfies CardKind<QuestionCard>;
