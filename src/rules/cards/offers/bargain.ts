import * as v from "valibot";
import { CAMPAIGN, is, type Ref, refuse } from "../../base/index.ts";
import { type CardBase, command, controls, find, gm, need, type Tx } from "../../engine/index.ts";
import { type CardKind, needPerson } from "../../model/index.ts";
import { movePoints } from "../../points/index.ts";
import { closeCard } from "../../rolls/index.ts";
import { editCard, namedFor, publicName } from "../../sight/index.ts";
import { actorOf } from "../check/check.ts";
import { hasFailed, needUnsettled } from "./aftermath.ts";
import { newOffer, noteOn } from "./offer.ts";

export const BARGAIN_ANSWERS = ["taken", "declined", "withdrawn"] as const;

/** Success after all, at a price. */
export interface BargainCard extends CardBase {
  type: "bargain";
  who: Ref;
  name: string;
  /** The check that failed. */
  check: Ref;
  /** "" leaves the price unsaid, and the GM gains a point instead. */
  price: string;
  answer: (typeof BARGAIN_ANSWERS)[number] | "";
}

declare module "../../engine/entities.ts" {
  interface Entities {
    bargain: BargainCard;
  }
}

function close(tx: Tx, card: BargainCard, answer: BargainCard["answer"], note: string): void {
  closeCard(tx, card).answer = answer;
  const check = find(tx, card.check, "check");
  if (!check) return;
  const draft = tx.edit(check);
  draft.effects = draft.effects.filter(({ kind }) => kind !== "bargainOffered");
  if (note) noteOn(tx, check, note, { who: card.who, text: card.price });
}

const bargainCommands = {
  "bargain.offer": command({
    input: { card: is.ref, price: is.line },
    who: gm,
    decide(tx, { card, price }) {
      const check = needUnsettled(tx, card);
      const actor = actorOf(check);
      if (!hasFailed(check) || !actor.pc) refuse("noSuchAction");
      const name = publicName(tx, needPerson(tx, actor.who));
      const base = newOffer(tx, actor.who, check);
      tx.create<BargainCard>({ type: "bargain", ...base, who: actor.who, name, check: card, price, answer: "" });
      noteOn(tx, check, "bargainOffered");
    },
  }),

  "bargain.answer": command({
    input: { card: is.ref, take: v.boolean() },
    who: (tx, { card }) => controls(tx, tx.user, need(tx, card, "bargain").who),
    decide(tx, { card: ref, take }) {
      const card = editCard(tx, ref, "bargain");
      if (!take) return close(tx, card, "declined", "bargainDeclined");
      if (!card.price) movePoints(tx, CAMPAIGN, 1, { cause: "bargain" });
      close(tx, card, "taken", card.price ? "bargainTaken" : "bargainUnsaid");
    },
  }),

  "bargain.withdraw": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => close(tx, editCard(tx, card, "bargain"), "withdrawn", ""),
  }),
};

export const bargainKind = {
  commands: bargainCommands,
  summary: ({ open, answer, name }, say) => say(`Summary.bargain.${open ? "open" : answer || "lapsed"}`, { name }),
  redact: (sight, card) => namedFor(sight, card),

  abandon: (tx, card) => close(tx, card, "", ""),
} satisfies CardKind<BargainCard>;
