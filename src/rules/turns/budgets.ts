import type { World } from "../engine/index.ts";
import type { Cost, TakenAction } from "../model/index.ts";
import type { Rules } from "../options/index.ts";

/** What fits into one turn. */
interface Budget {
  fits: (actions: readonly TakenAction[]) => boolean;
  /** What the turn's other actions take off its rolls. */
  penalty: (actions: readonly TakenAction[]) => number;
  /** Things to do that need no roll, each with its cost. */
  deeds: readonly TakenAction[];
}

/** A further incidental is flagged, not refused. */
export const FEW_INCIDENTALS = 3;

export const countOf = (actions: readonly TakenAction[], cost: Cost): number =>
  actions.filter((action) => action.cost === cost).length;

const moves = (actions: readonly TakenAction[]): number => actions.filter(({ what }) => what === "move").length;

const budgets: Record<Rules["budget"], Budget> = {
  unlimited: { fits: () => true, penalty: () => 0, deeds: [] },

  one: {
    fits: (actions) => countOf(actions, "major") <= 1 && moves(actions) <= 1,
    penalty: () => 0,
    deeds: [],
  },

  supplemental: {
    fits: (actions) => countOf(actions, "major") <= 1 && countOf(actions, "minor") <= 1,
    penalty: (actions) => Math.min(1, countOf(actions, "minor")),
    deeds: [
      { cost: "minor", what: "supplemental" },
      { cost: "incidental", what: "free" },
    ],
  },

  // The major action can be spent on a second minor.
  majorMinor: {
    fits: (actions) => countOf(actions, "major") <= 1 && countOf(actions, "major") + countOf(actions, "minor") <= 2,
    penalty: () => 0,
    deeds: [
      { cost: "minor", what: "aim" },
      { cost: "minor", what: "gear" },
      { cost: "incidental", what: "quip" },
      { cost: "incidental", what: "talk" },
    ],
  },
};

export const budgetOf = (world: World): Budget => budgets[world.rules.budget];
