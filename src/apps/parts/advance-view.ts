import { say } from "../../data/words.ts";
import { nameOf, type Ref } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** The GM's buttons for giving these characters a milestone, and for ending the scenario. */
export function advanceView(viewer: Viewer, actors: readonly Ref[]) {
  const { milestones, consequences, scenarioRefresh } = viewer.world.rules;
  const scenarios = scenarioRefresh || consequences.some(({ period }) => period === "scenario");
  if (!viewer.user.gm || (milestones.length === 0 && !scenarios)) return undefined;
  const [steps, refresh] = [viewer.toggle(`${actors[0]} more steps`), viewer.toggle(`${actors[0]} more refresh`)];
  return {
    milestones: milestones.map((milestone) => ({
      name: nameOf(milestone, say),
      control: viewer.control({
        type: "milestone.grant",
        actors: [...actors],
        key: milestone.key,
        steps: steps.on,
        refresh: refresh.on,
      }),
    })),
    bonuses: milestones.some(({ bonuses }) => bonuses) && { steps, refresh },
    scenario: scenarios && {
      control: viewer.plain({ type: "scenario.end" }),
      tip: say(scenarioRefresh ? "Milestone.endScenarioRefreshTip" : "Milestone.endScenarioTip"),
    },
  };
}
