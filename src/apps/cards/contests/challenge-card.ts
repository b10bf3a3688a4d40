import { say } from "../../../data/words.ts";
import {
  castOf,
  type ChallengeCard,
  isTaskDone,
  nameOf,
  needSide,
  playsSide,
  revisionOf,
  type Task,
  taskChoices,
  taskDifficulty,
  tasksDone,
  taskTally,
  usesAny,
  type World,
} from "../../../rules/index.ts";
import { figure } from "../../base/words.ts";
import { optionsView, optionView } from "../../parts/options-view.ts";
import { readLocal } from "../../state/local.ts";
import { pickSwitch } from "../../state/switches.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { knownEffects } from "../rolls/effects-view.ts";
import { partsView } from "../rolls/entries-view.ts";
import { invokeView } from "../rolls/invoke-view.ts";
import { helpersView, rolledView, type RollerOptions, rollerView, rollWith } from "./roller-view.ts";

/** The view state that holds the task that the viewer is trying. */
const triedKey = (card: ChallengeCard): string => `${card.ref} task`;

const taskRoller = (world: World, card: ChallengeCard, task: Task): RollerOptions => ({
  key: `${triedKey(card)} ${task.id}`,
  people: castOf(world),
  suggested: (choice) => !!task.trait && usesAny(choice, [task.trait]),
  command: (roll, advantage) =>
    advantage
      ? { type: "challenge.advantage", card: card.ref, ...roll }
      : { type: "challenge.roll", card: card.ref, task: task.id, ...roll },
});

function liveTaskView(viewer: Viewer, card: ChallengeCard, task: Task) {
  const { world, user } = viewer;
  const at = { card: card.ref, task: task.id };
  const key = triedKey(card);
  const people = castOf(world);
  const take = pickSwitch(key, task.id);
  const traits = [{ key: "", name: say("Challenge.anyTrait") }, ...world.rules.traits.flatMap((list) => list.traits)];
  const asked = traits.find((trait) => trait.key === task.trait);
  const own = !!task.roll && playsSide(world, user, card, needSide(card, task.roll));
  const { choices, chosen } = taskChoices(world, card, task, say);
  const roller = !task.roll && rollerView(viewer, taskRoller(world, card, task));
  return {
    trait: task.trait && asked && nameOf(asked, say),
    gm: user.gm && {
      set: viewer.plain({ type: "challenge.setTask", ...at }),
      difficulty: needSide(card, task.id).base,
      traits:
        !task.roll &&
        traits.length > 1 &&
        optionsView(traits, asked, (trait) => ({ label: nameOf(trait, say), patch: { trait: trait.key } })),
      remove: viewer.plain({ type: "challenge.removeTask", ...at }),
    },
    take: roller && take,
    roller: take.on && roller,
    choices: (own && choices.length > 1 ? choices : []).map((choice) =>
      optionView(viewer, choice.label, choice === chosen, { type: "challenge.choose", ...at, choice: choice.id }),
    ),
    boost: own && viewer.able({ type: "challenge.takeBoost", ...at, revision: revisionOf(world, card, task.id) }),
    chosen: !own && choices.length > 1 && chosen !== choices[0] && chosen?.label,
    helpers:
      task.roll &&
      helpersView(
        viewer,
        people.filter(({ type }) => type === "character"),
        (actor) => ({ type: "challenge.help", ...at, actor }),
      ),
  };
}

function taskView(viewer: Viewer, card: ChallengeCard, task: Task) {
  const side = needSide(card, task.id);
  const tally = taskTally(viewer.world, card, task);
  return {
    key: `${card.ref} ${task.id}`,
    name: side.name,
    difficulty: figure(taskDifficulty(card, task)),
    entries: partsView(viewer, card, side).entries,
    row: tally && rolledView(viewer, card, tally.roller),
    verdict: tally &&
      (card.open || task.result) && {
        outcome: tally.outcome,
        text: say(`Verdict.${tally.outcome}`, { count: Math.abs(tally.shifts) }),
      },
    done: isTaskDone(viewer.world, card, task),
    untried: !card.open && !tally,
    live: card.open && !task.result && liveTaskView(viewer, card, task),
    effects: knownEffects(viewer, card, (row) => row === task.id),
  };
}

function liveView(viewer: Viewer, card: ChallengeCard) {
  const { world, user } = viewer;
  const tried = card.tasks.filter(({ roll }) => roll);

  return {
    rename: viewer.gm({ type: "challenge.name", card: card.ref, name: "" }),
    name: card.name,
    add: viewer.gm({ type: "challenge.addTask", card: card.ref, name: "" }),
    empty: card.tasks.length === 0 && say(user.gm ? "Challenge.empty" : "Challenge.awaiting"),
    invoke: invokeView(viewer, card),
    resolve:
      tried.length > 0 && viewer.gm({ type: "challenge.resolve", card: card.ref, revision: revisionOf(world, card) }),
    complete: tried.length === card.tasks.length,
    cancel: viewer.gm({ type: "challenge.cancel", card: card.ref }),
  };
}

export function view(viewer: Viewer, card: ChallengeCard) {
  const counts = card.tasks.some((task) => (card.open ? task.roll : task.result));
  return {
    title: card.name || say("Challenge.title"),
    score: counts && say("Challenge.score", { done: tasksDone(viewer.world, card), count: card.tasks.length }),
    tasks: card.tasks.map((task) => taskView(viewer, card, task)),
    live: card.open && liveView(viewer, card),
    void: !card.open && !counts,
  };
}

export const behaviour: Behaviour<ChallengeCard> = {
  line: () => ({ icon: "list-check" }),
  tall: () => true,
  needs: ({ user }, card) => card.tasks.every(({ roll }) => roll) === user.gm,
  asks({ world }, card, person) {
    const task = card.tasks.find(({ id, roll }) => !roll && id === readLocal(triedKey(card)));
    return task && rollWith(taskRoller(world, card, task), person);
  },
  helpable(_, card) {
    const pending = card.tasks.filter(({ roll, result }) => roll && !result);
    const rolls = pending.map((task) => {
      const roller = needSide(card, task.roll);
      // Someone can roll for several tasks, so the task tells their rolls apart.
      const twice = card.sides.some((other) => other !== roller && other.who === roller.who);
      return twice ? { ...roller, name: `${roller.name}: ${needSide(card, task.id).name}` } : roller;
    });
    const difficulties = pending
      .map(({ id }) => needSide(card, id))
      .map((side) => ({ ...side, name: say("Invoke.opposition", { name: side.name }) }));
    return { sides: [...rolls, ...difficulties], byName: true };
  },
};
