import { say } from "../../data/words.ts";
import {
  adviceFor,
  groupingOf,
  lackingItems,
  milestoneOf,
  nameOf,
  ownTraits,
  type Pc,
  type Person,
  refreshBudget,
  stepsLeft,
  type Trait,
  woundsOf,
} from "../../rules/index.ts";
import { readLocal } from "../common/local.ts";
import { figure, someNames } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";

const NAMED = 4;

/** An offer to add what a character lacks under the world's rules. */
export function lackingView(viewer: Viewer, person: Person) {
  const lacking = lackingItems(viewer.world, person, say).map(({ name }) => name);
  if (lacking.length === 0) return undefined;
  return {
    text: say("Sheet.lacks", { names: someNames(lacking, NAMED) }),
    control: viewer.plain({ type: "person.complete", actors: [person.ref] }),
  };
}

export function adviceView(viewer: Viewer, pc: Pc) {
  const { refresh } = refreshBudget(viewer.world, pc);
  return adviceFor(viewer.world, pc, say).map(({ key, data, fault }) => ({
    key,
    text: say(`Advice.${key}`, data),
    fault,
    fix: key === "refresh" && {
      label: say("Advice.setRefresh", { refresh }),
      control: viewer.plain({ type: "person.refresh", actor: pc.ref }),
    },
  }));
}

const rated = ({ name, rating }: Trait): string => say("Milestone.rated", { name, rating: figure(rating) });

/** Two clicks on traits: the first picks one, and the second swaps it. */
function swapView(viewer: Viewer, pc: Pc, traits: Trait[]) {
  const toggle = viewer.toggle(`${pc.ref} swapping`);
  const key = `${pc.ref} swap`;
  const first = traits.find(({ ref }) => ref === readLocal(key));
  const cell = (trait: Trait) => ({
    label: rated(trait),
    pick: (!first || first === trait) && { key, value: first ? "" : trait.ref, on: !!first },
    control: first && viewer.control({ type: "milestone.swap", trait: first.ref, other: trait.ref }),
  });
  return {
    toggle,
    traits: toggle.on && traits.map(cell),
    hint: say(first ? "Milestone.swapSecond" : "Milestone.swapFirst"),
  };
}

/** What a character may still do at the milestone that they have reached. */
export function milestoneView(viewer: Viewer, pc: Pc) {
  const { world } = viewer;
  const milestone = milestoneOf(world, pc);
  if (!milestone) return undefined;
  const traits = (groupingOf(world.rules).levels ? [] : world.rules.traits).flatMap((list) =>
    ownTraits(world, pc, list).toSorted((a, b) => b.rating - a.rating),
  );
  const steps = stepsLeft(world, pc);
  return {
    name: nameOf(milestone, say),
    major: milestone.major,
    changed: pc.changed,
    swap: !pc.changed && traits.length > 1 && swapView(viewer, pc, traits),
    raise: steps > 0 && {
      text: say("Advice.steps", { count: steps }),
      control: viewer.plain({ type: "milestone.raise", trait: "" }),
      choices: traits.map((trait) => ({ label: rated(trait), patch: { trait: trait.ref } })),
    },
    recover: woundsOf(world, pc).flatMap(({ aspect: { ref: aspect, name } }) => {
      const control = viewer.able({ type: "milestone.recover", aspect });
      return control ? [{ control, label: say("Milestone.recover", { name }) }] : [];
    }),
    advice: adviceView(viewer, pc).filter(({ fault, key }) => fault || key === "modePoints"),
    finish: viewer.plain({ type: "milestone.finish", actor: pc.ref }),
  };
}
