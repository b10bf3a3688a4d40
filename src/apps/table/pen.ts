import { say } from "../../data/words.ts";
import { hasFramingCosts, type Situation, TILT_POINTS, TILTS } from "../../rules/index.ts";
import { signed } from "../base/words.ts";
import { readLocal, WRITE_HIDDEN } from "../state/local.ts";
import type { Viewer } from "../state/viewer.ts";

const TILT_ICONS = { neutral: "scale-balanced", detrimental: "thumbs-down", beneficial: "thumbs-up" };

/** How the GM is writing: whether new things are hidden, and whom new aspects favour. */
export function penView(viewer: Viewer, scene: Situation | undefined, scope: string) {
  const { world, user } = viewer;
  const priced = user.gm && !!scene && hasFramingCosts(world, scene);
  const key = `${scope} tilt`;
  const tilt = TILTS.find((each) => priced && each === readLocal(key)) ?? "neutral";
  const hide = user.gm ? viewer.toggle(WRITE_HIDDEN) : undefined;
  return {
    scope,
    hidden: hide?.on ?? false,
    tilt,
    hide,
    tilts: (priced ? TILTS : []).map((each) => ({
      label: say(`Aspect.tilt.${each}`),
      icon: TILT_ICONS[each],
      points: TILT_POINTS[each] ? signed(TILT_POINTS[each]) : "",
      switch: viewer.option(key, each, tilt),
    })),
  };
}

export type Pen = ReturnType<typeof penView>;
