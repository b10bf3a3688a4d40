import { say } from "../../data/words.ts";
import { type Purse, purseName } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

export function pointsView(viewer: Viewer, purse: Purse, adjustable = false) {
  const adjust = (delta: number) =>
    adjustable ? viewer.control({ type: "points.adjust", purse: purse.ref, delta }) : undefined;
  const name = purseName({ say }, purse);
  const { points, owed } = purse;
  // A coin for each point, and one more that is out of sight.
  const stack = points > 0 && points <= 6 ? Array.from({ length: points + 1 }) : undefined;
  return {
    name,
    points,
    stack,
    owed,
    label: say("Points.held", { name, count: points }),
    less: adjust(-1),
    more: adjust(1),
  };
}
