import * as v from "valibot";
import { addHelp, tell } from "../../actions/index.ts";
import { is, patch, type Ref, refuse } from "../../base/index.ts";
import { command, gm, need, ownsActor, type Tx } from "../../engine/index.ts";
import { needSide, type RollKind, totalOf } from "../../model/index.ts";
import { usualDifficulty } from "../../options/index.ts";
import {
  abandonCard,
  closeCard,
  numberSide,
  sidePlayer,
  takeDecision,
  withdrawSides,
  withStunts,
} from "../../rolls/index.ts";
import { editCard } from "../../sight/index.ts";
import {
  type ChallengeCard,
  challengeDecision,
  needTask,
  startChallenge,
  type Task,
  taskChoices,
  taskDifficulty,
  tasksDone,
  taskStandings,
  taskTally,
} from "./challenge.ts";
import { needAble, rollerInput, rollFresh, startAdvantage } from "./trial.ts";

const MOST_TASKS = 20;

/** A task whose outcome has yet to be taken. */
function needPending(card: ChallengeCard, id: string): Task {
  const task = needTask(card, id);
  return task.result ? refuse("closed") : task;
}

function settleTask(tx: Tx, card: ChallengeCard, task: Task): void {
  const { chosen } = taskChoices(tx, card, task, tx.say);
  withStunts(tx, card, task.id, () => {
    task.choice = chosen?.id ?? "";
    task.result = taskTally(tx, card, task)?.outcome ?? "";
    for (const side of card.sides) if (side.id === task.id || side.id === task.roll) side.settled = true;
    tell(card, task.id, chosen?.apply(tx) ?? []);
  });
}

const taskPlayer = (tx: Tx, { card, task }: { card: Ref; task: string }): boolean =>
  sidePlayer(tx, { card, side: needTask(need(tx, card, "challenge"), task).roll });

const challengeCommands = {
  "challenge.start": command({
    input: {},
    who: gm,
    decide: (tx) => void startChallenge(tx),
  }),

  "challenge.name": command({
    input: { card: is.ref, name: is.line },
    who: gm,
    decide(tx, { card, name }) {
      editCard(tx, card, "challenge").name = name;
    },
  }),

  "challenge.addTask": command({
    input: { card: is.ref, name: is.text },
    who: gm,
    decide(tx, { card: ref, name }) {
      const card = editCard(tx, ref, "challenge");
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
      const card = editCard(tx, ref, "challenge");
      patch(needPending(card, id), { trait });
      patch(needSide(card, id), { base: difficulty });
    },
  }),

  "challenge.removeTask": command({
    input: { card: is.ref, task: is.id },
    who: gm,
    decide(tx, { card: ref, task: id }) {
      const card = editCard(tx, ref, "challenge");
      withdrawSides(tx, card, [id, needPending(card, id).roll]);
      card.tasks = card.tasks.filter((task) => task.id !== id);
    },
  }),

  "challenge.roll": command({
    input: { ...rollerInput, task: is.id },
    who: ownsActor,
    decide(tx, { card: ref, task: id, actor, traits }) {
      const card = editCard(tx, ref, "challenge");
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
      editCard(tx, card, "challenge");
      startAdvantage(tx, needAble(tx, actor), traits);
    },
  }),

  "challenge.help": command({
    input: { card: is.ref, task: is.id, actor: is.ref },
    who: ownsActor,
    decide(tx, { card: ref, task, actor }) {
      const card = editCard(tx, ref, "challenge");
      const side = needSide(card, needPending(card, task).roll || refuse("notRolled"));
      const person = needAble(tx, actor);
      const helping = card.entries.some((entry) => entry.side === side.id && entry.source === actor);
      if (side.who === actor || helping) refuse("alreadyInCheck", { name: person.name });
      addHelp(tx, card, side, person);
    },
  }),

  /** Says how a task's outcome will be taken when the results are read. */
  "challenge.choose": command({
    input: { card: is.ref, task: is.id, choice: is.id },
    who: taskPlayer,
    decide(tx, { card: ref, task: id, choice }) {
      const card = editCard(tx, ref, "challenge");
      const task = needPending(card, id);
      if (!taskChoices(tx, card, task, tx.say).choices.some((each) => each.id === choice)) refuse("totalsChanged");
      task.choice = choice;
    },
  }),

  /** Settles a task that earns a boost, so that the boost can help with the others. */
  "challenge.takeBoost": command({
    input: { card: is.ref, task: is.id, revision: is.id },
    who: taskPlayer,
    decide(tx, { card: ref, task: id, revision }) {
      const card = editCard(tx, ref, "challenge");
      const task = needPending(card, id);
      takeDecision(tx, card, { id, revision }, () => settleTask(tx, card, task));
    },
  }),

  /** Reads all the results together. A task that nobody tried stays undone. */
  "challenge.resolve": command({
    input: { card: is.ref, revision: is.id },
    who: gm,
    decide(tx, { card: ref, revision }) {
      const card = editCard(tx, ref, "challenge");
      takeDecision(tx, card, { revision }, () => {
        closeCard(tx, card);
        for (const task of card.tasks) if (!task.result) settleTask(tx, card, task);
      });
    },
  }),

  "challenge.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => abandonCard(tx, editCard(tx, card, "challenge")),
  }),
};

export const challengeKind = {
  commands: challengeCommands,
  retell: (card, again) => ({ ...card, name: again(card.name, "side") }),
  summary: (card, say, world) =>
    card.tasks.some(({ result }) => result)
      ? say("Challenge.summary", { done: tasksDone(world, card), count: card.tasks.length })
      : card.name || say("Challenge.title"),
  deeds: (card) =>
    card.tasks.flatMap((task) => {
      if (!task.result || !task.roll) return [];
      const actor = needSide(card, task.roll);
      const short = Math.max(0, taskDifficulty(card, task) - totalOf(card, actor, "overcome"));
      return { id: task.id, action: "overcome", actor, targets: [], short };
    }),
  standings: taskStandings,
  decision: challengeDecision,
} satisfies RollKind<ChallengeCard>;
