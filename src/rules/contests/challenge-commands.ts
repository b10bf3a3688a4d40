import * as v from "valibot";
import { addHelp } from "../conflict/assist.ts";
import { editOpen, newCard } from "../engine/card.ts";
import { command, gm, is, ownsActor } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { need } from "../engine/world.ts";
import { withHiding } from "../exchange/hiding.ts";
import { tell } from "../exchange/hits.ts";
import { needSide, numberSide, sidePlayer } from "../rolls/side.ts";
import { challengeRevision, needTask, taskChoices, tasksDone, taskStanding } from "./challenge.ts";
import type { ChallengeCard } from "./cards.ts";
import { dropSides, needAble, rollerInput, rollFresh, startAdvantage, usualDifficulty } from "./trial.ts";

const editChallenge = (tx: Tx, ref: Ref): ChallengeCard => editOpen(tx, need(tx, ref, "challenge"));

const MOST_TASKS = 20;

function close(tx: Tx, card: ChallengeCard): void {
  card.sides = withHiding(tx, card).sides;
  card.open = false;
}

export const challengeCommands = {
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
      card.sides.push({ ...numberSide(tx, id, usualDifficulty(tx)), name });
      card.tasks.push({ id, trait: "", roll: "", choice: "", result: "" });
    },
  }),

  "challenge.setTask": command({
    input: { card: is.ref, task: is.id, difficulty: v.optional(is.whole()), trait: v.optional(is.id) },
    who: gm,
    decide(tx, { card: ref, task: id, difficulty, trait }) {
      const card = editChallenge(tx, ref);
      const task = needTask(card, id);
      const side = needSide(card, id);
      side.base = difficulty ?? side.base;
      task.trait = trait ?? task.trait;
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
      if (revision !== challengeRevision(tx, card)) refuse("totalsChanged");
      if (!card.tasks.some(({ roll }) => roll)) refuse("notRolled");
      close(tx, card);
      for (const task of card.tasks) {
        const { chosen } = taskChoices(tx, card, task, tx.say);
        task.choice = chosen?.id ?? "";
        task.result = taskStanding(tx, card, task)?.outcome ?? "";
        tell(card, task.id, chosen?.apply(tx) ?? []);
      }
      card.summary = tx.say("Challenge.summary", { done: tasksDone(tx, card), count: card.tasks.length });
    },
  }),

  "challenge.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => close(tx, editChallenge(tx, card)),
  }),
};
