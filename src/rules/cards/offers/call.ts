import * as v from "valibot";
import { is, type Ref, refuse } from "../../base/index.ts";
import { type CardBase, command, gm, newCard, ownsActor } from "../../engine/index.ts";
import { type CardKind, needPerson } from "../../model/index.ts";
import { abandonCard, closeCard } from "../../rolls/index.ts";
import { editCard, namedFor, publicName } from "../../sight/index.ts";
import { startCheck } from "../check/start.ts";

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

declare module "../../engine/entities.ts" {
  interface Entities {
    call: CallCard;
  }
}

const callCommands = {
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
      const called = [...new Set(actors)].map((who) => ({
        who,
        name: publicName(tx, needPerson(tx, who)),
        answered: false,
      }));
      tx.create<CallCard>({ type: "call", ...newCard(tx), text, difficulty, secret, called });
    },
  }),

  "call.answer": command({
    input: { card: is.ref, actor: is.ref, traits: v.optional(is.traits, []) },
    who: ownsActor,
    decide(tx, { card: ref, actor, traits }) {
      const card = editCard(tx, ref, "call");
      const row = card.called.find(({ who }) => who === actor) ?? refuse("gone");
      if (row.answered) refuse("alreadyRolled");
      row.answered = true;
      if (card.called.every(({ who, answered }) => answered || !tx.get(who))) closeCard(tx, card);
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
    decide: (tx, { card }) => abandonCard(tx, editCard(tx, card, "call")),
  }),
};

export const callKind = {
  commands: callCommands,
  retell: (card, again) => ({
    ...card,
    called: card.called.map((each) => ({ ...each, name: again(each.name, "person") })),
  }),
  summary: (_, say) => say("Call.summary"),
  redact: (sight, card) => ({
    ...card,
    difficulty: card.secret && !sight.user.gm ? 0 : card.difficulty,
    called: card.called.map((row) => namedFor(sight, row)),
  }),
} satisfies CardKind<CallCard>;
