import * as v from "valibot";
import { addHelp } from "../../actions/help.ts";
import { tell } from "../../actions/hits.ts";
import { patch } from "../../base/data.ts";
import type { Ref } from "../../base/refs.ts";
import { refuse } from "../../base/refusal.ts";
import { is } from "../../base/schemas.ts";
import { newCard } from "../../engine/card.ts";
import { command, gm, ownsActor } from "../../engine/command.ts";
import type { Tx } from "../../engine/tx.ts";
import { need } from "../../engine/world.ts";
import type { RollKind } from "../../model/card-kinds.ts";
import { needSide } from "../../model/side.ts";
import { usualDifficulty } from "../../options/options.ts";
import { abandonCard, closeCard, takeDecision } from "../../rolls/life-cycle.ts";
import { dropSides, numberSide, sidePlayer } from "../../rolls/side.ts";
import { editOpen } from "../../sight/hiding.ts";
import { type ChallengeCard, challengeDecision, needTask, taskChoices, tasksDone, taskTally } from "./challenge.ts";
import { needAble, rollerInput, rollFresh, startAdvantage } from "./trial.ts";

const editChallenge = (tx: Tx, ref: Ref): ChallengeCard => editOpen(tx, need(tx, ref, "challenge"));

const MOST_TASKS = 20;

const challengeCommands = {
  "challenge.start": command({
    input: {},
    who: gm,
    decide(tx) {
      const base = newCard(tx, tx.say("Challenge.title"));
      tx.create<ChallengeCard>({
        type: "challenge",
        ...base,
        name: "",
        tasks: [],
        sides: [],
        entries: [],
        effects: [],
      });
    },
  }),

  "challenge.name": command({
    input: { card: is.ref, name: is.line },
    who: gm,
    decide(tx, { card, name }) {
      editChallenge(tx, card).name = name;
    },
  }),

  "challenge.addTask": command({
    input: { card: is.ref, name: is.text },
    who: gm,
    decide(tx, { card: ref, name }) {
      const card = editChallenge(tx, ref);
      if (card.tasks.length >= MOST_TASKS) refuse("tooManyTasks", { limit: MOST_TASKS });
      const id = tx.newId();
      card.sides.push({ ...numberSide(tx, id, usualDifficulty(tx.rules)), name });
      card.tasks.push({ id, trait: "", roll: "", choice: "", result: "" });
    },
  }),

  "challenge.setTask": command({
    input: { card: is.ref, task: is.id, difficulty: v.optional(is.whole()), trait: v.optional(is.id) },
    who: gm,
    decide(tx, { card: ref, task: id, difficulty, trait }) {
      const card = editChallenge(tx, ref);
      patch(needTask(card, id), { trait });
      patch(needSide(card, id), { base: difficulty });
    },
  }),

  "challenge.removeTask": command({
    input: { card: is.ref, task: is.id },
    who: gm,
    decide(tx, { card: ref, task: id }) {
      const card = editChallenge(tx, ref);
      dropSides(card, [id, needTask(card, id).roll]);
      card.tasks = card.tasks.filter((task) => task.id !== id);
    },
  }),

  "challenge.roll": command({
    input: { ...rollerInput, task: is.id },
    who: ownsActor,
    decide(tx, { card: ref, task: id, actor, traits }) {
      const card = editChallenge(tx, ref);
      const task = needTask(card, id);
      if (task.roll) refuse("alreadyRolled");
      task.roll = rollFresh(tx, card, needAble(tx, actor), traits);
    },
  }),

  /** An advantage may help with a task, but completes none. */
  "challenge.advantage": command({
    input: rollerInput,
    who: ownsActor,
    decide(tx, { card, actor, traits }) {
      editChallenge(tx, card);
      startAdvantage(tx, needAble(tx, actor), traits);
    },
  }),

  "challenge.help": command({
    input: { card: is.ref, task: is.id, actor: is.ref },
    who: ownsActor,
    decide(tx, { card: ref, task, actor }) {
      const card = editChallenge(tx, ref);
      const side = needSide(card, needTask(card, task).roll || refuse("notRolled"));
      const person = needAble(tx, actor);
      const helping = card.entries.some((entry) => entry.side === side.id && entry.source === actor);
      if (side.who === actor || helping) refuse("alreadyInCheck", { name: person.name });
      addHelp(tx, card, side, person);
    },
  }),

  /** Says how a task's outcome will be taken when the results are read. */
  "challenge.choose": command({
    input: { card: is.ref, task: is.id, choice: is.id },
    who: (tx, { card, task }) => sidePlayer(tx, { card, side: needTask(need(tx, card, "challenge"), task).roll }),
    decide(tx, { card: ref, task: id, choice }) {
      const card = editChallenge(tx, ref);
      const task = needTask(card, id);
      if (!taskChoices(tx, card, task, tx.say).choices.some((each) => each.id === choice)) refuse("totalsChanged");
      task.choice = choice;
    },
  }),

  /** Reads all the results together. A task that nobody tried stays undone. */
  "challenge.resolve": command({
    input: { card: is.ref, revision: is.id },
    who: gm,
    decide(tx, { card: ref, revision }) {
      const card = editChallenge(tx, ref);
      takeDecision(tx, card, { revision }, () => {
        closeCard(tx, card);
        for (const task of card.tasks) {
          const { chosen } = taskChoices(tx, card, task, tx.say);
          task.choice = chosen?.id ?? "";
          task.result = taskTally(tx, card, task)?.outcome ?? "";
          tell(card, task.id, chosen?.apply(tx) ?? []);
        }
        card.summary = tx.say("Challenge.summary", { done: tasksDone(tx, card), count: card.tasks.length });
      });
    },
  }),

  "challenge.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => abandonCard(tx, editChallenge(tx, card)),
  }),
};

export const challengeKind = {
  commands: challengeCommands,
  decision: challengeDecision,
} satisfies RollKind<ChallengeCard>;
