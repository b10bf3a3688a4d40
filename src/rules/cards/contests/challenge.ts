import { basicChoices, chosenOf } from "../../actions/index.ts";
import { type Outcome, outcomeOf, OUTCOMES, refuse, type Say } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { type Decision, needSide, newSubject, type RollBase, type Side, totalOf } from "../../model/index.ts";

export const TASK_RESULTS = ["", ...OUTCOMES] as const;

/** One overcome of a challenge. Its id is also that of a side of the card, which holds its name and its difficulty. */
export interface Task {
  id: string;
  /** The key of the trait that the GM asks for, or "". */
  trait: string;
  /** The side that holds its roll, or "". */
  roll: string;
  /** The id of the way in which its roller takes the outcome, or "" for the usual one. */
  choice: string;
  /** The outcome, once the results have been read. */
  result: (typeof TASK_RESULTS)[number];
}

export interface ChallengeCard extends RollBase {
  type: "challenge";
  name: string;
  tasks: Task[];
}

declare module "../../engine/entities.ts" {
  interface Entities {
    challenge: ChallengeCard;
  }
}

export const needTask = (card: ChallengeCard, id: string): Task =>
  card.tasks.find((task) => task.id === id) ?? refuse("changed");

interface TaskTally {
  roller: Side;
  total: number;
  shifts: number;
  outcome: Outcome;
}

export const taskDifficulty = (card: ChallengeCard, task: Task): number => totalOf(card, needSide(card, task.id));

/** How a task stands, once it has been rolled for. */
export function taskTally(world: World, card: ChallengeCard, task: Task): TaskTally | undefined {
  if (!task.roll) return undefined;
  const roller = needSide(card, task.roll);
  const total = totalOf(card, roller, "overcome");
  const shifts = total - taskDifficulty(card, task);
  return { roller, total, shifts, outcome: task.result || outcomeOf(shifts, world.rules.outcomes) };
}

/** The ways to take a task's outcome, and the one that stands. */
export function taskChoices(world: World, card: ChallengeCard, task: Task, say: Say) {
  const tally = taskTally(world, card, task);
  if (!tally) return { choices: [], chosen: undefined };
  const { roller: actor, outcome, shifts } = tally;
  const target = needSide(card, task.id);
  const acted = { outcome, shifts, actor, target, subject: newSubject("scene"), weapon: 0, trade: false };
  const choices = basicChoices(world, "overcome", { ...acted, secret: actor.hidden }, say);
  return { choices, chosen: chosenOf(choices, task.choice) };
}

/** Reading the results. */

export const challengeDecision = (world: World, card: ChallengeCard): Decision => ({
  basis: card.tasks.map((task) => [task.id, task.choice, taskTally(world, card, task)?.shifts ?? null]),
  waitsFor: card.tasks.some(({ roll }) => roll) ? "" : "notRolled",
});

/** How many tasks succeed, at a cost or otherwise. */
export function tasksDone(world: World, card: ChallengeCard): number {
  return card.tasks.filter((task) => {
    const outcome = taskTally(world, card, task)?.outcome;
    if (outcome === "fail") return task.choice === "seriousCost";
    return outcome === "tie" ? task.choice !== "failBoost" : !!outcome;
  }).length;
}
