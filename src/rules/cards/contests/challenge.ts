import { basicChoices, chosenOf } from "../../actions/index.ts";
import { type Outcome, outcomeOf, OUTCOMES, refuse, type Say } from "../../base/index.ts";
import type { Tx, World } from "../../engine/index.ts";
import {
  type Decision,
  needSide,
  newSubject,
  playsSide,
  type RollBase,
  type Side,
  type Standing,
  totalOf,
} from "../../model/index.ts";
import { newRoll, rereadLead } from "../../rolls/index.ts";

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
  /** The outcome, once it has been taken. */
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
  const shifts = rereadLead(card, task.id, roller, total - taskDifficulty(card, task), [roller]);
  return { roller, total, shifts, outcome: task.result || outcomeOf(shifts, world.rules.outcomes) };
}

/** The ways to take a task's outcome, and the one that stands. */
export function taskChoices(world: World, card: ChallengeCard, task: Task, say: Say) {
  const tally = taskTally(world, card, task);
  if (!tally) return { choices: [], chosen: undefined };
  const { roller: actor, outcome, shifts } = tally;
  const target = needSide(card, task.id);
  const acted = { outcome, shifts, actor, target, subject: newSubject("scene"), weapon: 0, trade: false };
  const choices = basicChoices(world, "overcome", { ...acted, on: { card, at: task.id }, secret: actor.hidden }, say);
  return { choices, chosen: chosenOf(choices, task.choice) };
}

/** Reading the results, or with a task's id, taking its boost while the others can still use it. */
export function challengeDecision(world: World, card: ChallengeCard, id: string): Decision | undefined {
  const basisOf = (task: Task) => [task.id, task.choice, taskTally(world, card, task)?.shifts ?? null];
  if (!id) return { basis: card.tasks.map(basisOf), waitsFor: card.tasks.some(({ roll }) => roll) ? "" : "notRolled" };
  const task = card.tasks.find((each) => each.id === id);
  if (!task) return undefined;
  const outcome = taskTally(world, card, task)?.outcome;
  const earns = outcome === "style" || (outcome === "tie" && task.choice === "failBoost");
  return {
    basis: basisOf(task),
    waitsFor: earns ? "" : "totalsChanged",
    allow(user) {
      if (!playsSide(world, user, card, needSide(card, task.roll))) refuse("notAllowed");
    },
  };
}

export function isTaskDone(world: World, card: ChallengeCard, task: Task): boolean {
  const outcome = taskTally(world, card, task)?.outcome;
  if (outcome === "fail") return task.choice === "seriousCost";
  return outcome === "tie" ? task.choice !== "failBoost" : !!outcome;
}

export const tasksDone = (world: World, card: ChallengeCard): number =>
  card.tasks.filter((task) => isTaskDone(world, card, task)).length;

export const startChallenge = (tx: Tx): ChallengeCard =>
  tx.create<ChallengeCard>({ type: "challenge", ...newRoll(tx), name: "", tasks: [] });

/** How a roller stands against their task, until its outcome is taken. */
export const taskStandings = (world: World, card: ChallengeCard, side: Side): Standing[] =>
  card.tasks.flatMap((task): Standing[] => {
    const tally = task.roll === side.id && !task.result && taskTally(world, card, task);
    if (!tally) return [];
    const { outcome, shifts, total } = tally;
    const lead = total - taskDifficulty(card, task);
    const boost = outcome === "style";
    return [
      {
        id: task.id,
        row: task.id,
        other: needSide(card, task.id),
        outcome,
        shifts,
        lead,
        boost,
        hit: "",
        settledBy: "",
      },
    ];
  });
