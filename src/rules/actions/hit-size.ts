import { type Say, sum } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { scaleHarm } from "../model/index.ts";
import { armourOf } from "../people/extra.ts";
import { hitOnBigBad } from "../people/opposition/big-bad.ts";
import { coverOf } from "../people/opposition/obstacles.ts";
import type { ActionResult } from "./result.ts";

/** One thing that makes a hit bigger or smaller. */
export interface HitStep {
  change: number;
  /** Names its cause, such as "Weapon". */
  label: (say: Say) => string;
}

/** What one rule does to a hit that has come to `shifts` so far. It is asked on a tie or better. */
export type HitAdjustment = (world: World, result: ActionResult, shifts: number) => HitStep[];

export const isTraded = (result: ActionResult): boolean => result.trade && result.outcome === "style";

/** All that changes the size of a hit, in the order that it applies. */
const ADJUSTMENTS: HitAdjustment[] = [
  (_, result) => (isTraded(result) ? [{ change: -1, label: (say) => say("HitSize.trade") }] : []),
  // What the attacker adds.
  (_, { weapon }) => [{ change: weapon, label: (say) => say("HitSize.weapon") }],

  (_, { actor, target, shifts }) => [{ change: scaleHarm(actor, target, shifts), label: (say) => say("Scale.title") }],

  // What the target takes off.
  (world, { target }) => [{ change: -armourOf(world, target.who), label: (say) => say("HitSize.armour") }],

  (world, { actor, target }) => {
    // Cover is armour, of which the best counts. It is no help against an obstacle that one runs into.
    const change = actor.rolls ? Math.min(0, armourOf(world, target.who) - coverOf(world, target.who)) : 0;
    return [{ change, label: (say) => say("Obstacle.cover") }];
  },
  // What has the last word.
  (world, { target }, shifts) => [
    { change: hitOnBigBad(world, target.who, shifts) - shifts, label: (say) => say("BigBad.title") },
  ],
];

function sizeUp(world: World, result: ActionResult): { shifts: number; steps: HitStep[] } {
  if (result.outcome === "fail") return { shifts: 0, steps: [] };
  const steps: HitStep[] = [];
  const total = (): number => result.shifts + sum(steps.map(({ change }) => change));
  for (const adjust of ADJUSTMENTS) steps.push(...adjust(world, result, total()).filter(({ change }) => change !== 0));
  return { shifts: Math.max(0, total()), steps };
}

/** The shifts that reach the target. */
export const hitOf = (world: World, result: ActionResult): number => sizeUp(world, result).shifts;

/** How a hit came to its size, or "" if it is just the shifts of the roll. */
export function explainHit(world: World, result: ActionResult, say: Say): string {
  const parts = sizeUp(world, result).steps.map(({ change, label }) =>
    say(change > 0 ? "HitSize.more" : "HitSize.less", { name: label(say), count: Math.abs(change) }),
  );
  return parts.length > 0 ? [say("HitSize.rolled", { count: result.shifts }), ...parts].join(" · ") : "";
}
