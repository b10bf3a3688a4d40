import { chosenOf } from "../check/blow.ts";
import { newSubject } from "../check/check.ts";
import { basicChoices } from "../check/resolve.ts";
import { outcomeOf, type Outcome } from "../dice/outcome.ts";
import { fingerprint } from "../engine/fingerprint.ts";
import { refuse, type Say } from "../engine/refusal.ts";
import type { World } from "../engine/world.ts";
import { needSide, totalOf, type Side } from "../rolls/side.ts";
import type { ChallengeCard, Task } from "./cards.ts";

export const needTask = (card: ChallengeCard, id: string): Task =>
  card.tasks.find((task) => task.id === id) ?? refuse("changed");

export interface TaskStanding {
  roller: Side;
  total: number;
  shifts: number;
  outcome: Outcome;
}

export const taskDifficulty = (card: ChallengeCard, task: Task): number => totalOf(card, needSide(card, task.id));

/** How a task stands, once it has been rolled for. */
export function taskStanding(world: World, card: ChallengeCard, task: Task): TaskStanding | undefined {
  if (!task.roll) return undefined;
  const roller = needSide(card, task.roll);
  const total = totalOf(card, roller, "overcome");
  const shifts = total - taskDifficulty(card, task);
  return { roller, total, shifts, outcome: task.result || outcomeOf(shifts, world.rules.outcomes) };
}

/** The ways to take a task's outcome, and the one that stands. */
export function taskChoices(world: World, card: ChallengeCard, task: Task, say: Say) {
  const standing = taskStanding(world, card, task);
  if (!standing) return { choices: [], chosen: undefined };
  const { roller: actor, outcome, shifts } = standing;
  const target = needSide(card, task.id);
  const blow = { outcome, shifts, actor, target, subject: newSubject("scene"), weapon: 0, trade: false };
  const choices = basicChoices(world, "overcome", { ...blow, secret: actor.hidden }, say);
  return { choices, chosen: chosenOf(choices, task.choice) };
}

/** Stands for all that reading the results rests on. */
export function challengeRevision(world: World, card: ChallengeCard): string {
  return fingerprint(card.tasks.map((task) => [task.id, task.choice, taskStanding(world, card, task)?.shifts ?? null]));
}

/** How many tasks succeed, at a cost or otherwise. */
export function tasksDone(world: World, card: ChallengeCard): number {
  return card.tasks.filter((task) => {
    const outcome = taskStanding(world, card, task)?.outcome;
    if (outcome === "fail") return task.choice === "seriousCost";
    return outcome === "tie" ? task.choice !== "failBoost" : !!outcome;
  }).length;
}
