import * as v from "valibot";
import { hiddenActors } from "../aspects/in-play.ts";
import { startCheck } from "../check/start.ts";
import { editOpen, newCard, type CardBase } from "../engine/card.ts";
import { command, gm, is, ownsActor } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import { need } from "../engine/world.ts";
import { needPerson } from "../people/person.ts";
import { publicName } from "../rolls/side.ts";

/** The GM's call for a check from one character or several. */
export interface CallCard extends CardBase {
  type: "call";
  /** What the check is for. */
  text: string;
  difficulty: number;
  /** Whether the checks are blind, which also keeps the difficulty to the GM. */
  secret: boolean;
  called: { who: Ref; name: string; answered: boolean }[];
}

export const callCommands = {
  "call.make": command({
    input: {
      actors: is.list(is.ref, 20),
      text: v.optional(is.line, ""),
      difficulty: v.optional(is.whole()),
      secret: v.optional(v.boolean(), false),
    },
    who: gm,
    decide(tx, { actors, text, difficulty = tx.rules.baseDifficulty, secret }) {
      if (actors.length === 0) refuse("nobodyCalled");
      const hidden = hiddenActors(tx);
      const called = [...new Set(actors)].map((who) => {
        const { name } = needPerson(tx, who);
        return { who, name: publicName(tx, { name, hidden: hidden.has(who) }), answered: false };
      });
      tx.create<CallCard>({ type: "call", ...newCard(tx, tx.say("Call.summary")), text, difficulty, secret, called });
    },
  }),

  "call.answer": command({
    input: { card: is.ref, actor: is.ref, traits: v.optional(is.traits, []) },
    who: ownsActor,
    decide(tx, { card: ref, actor, traits }) {
      const card = editOpen(tx, need(tx, ref, "call"));
      const row = card.called.find(({ who }) => who === actor) ?? refuse("gone");
      if (row.answered) refuse("alreadyRolled");
      row.answered = true;
      card.open = card.called.some(({ who, answered }) => !answered && tx.get(who));
      startCheck(tx, {
        person: needPerson(tx, actor),
        traits,
        opponents: [],
        difficulty: card.difficulty,
        roll: tx.rules.rollAtOnce,
        mode: card.secret ? "blind" : "public",
        called: true,
      });
    },
  }),

  "call.close": command({
    input: { card: is.ref },
    who: gm,
    decide(tx, { card }) {
      editOpen(tx, need(tx, card, "call")).open = false;
    },
  }),
};
