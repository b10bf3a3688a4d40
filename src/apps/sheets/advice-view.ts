import { say } from "../../data/words.ts";
import { adviceFor, lackingItems, type Pc, type Person, refreshBudget } from "../../rules/index.ts";
import { someNames } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";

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
    text: say(`Advice.${key}`, data),
    fault,
    fix: key === "refresh" && {
      label: say("Advice.setRefresh", { refresh }),
      control: viewer.plain({ type: "person.refresh", actor: pc.ref }),
    },
  }));
}
