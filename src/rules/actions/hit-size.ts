import { type Say, sum } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { scaleHarm } from "../model/index.ts";
import { armourOf, weaponRuleOf } from "../people/harm/weapons.ts";
import { hitOnBigBad } from "../people/opposition/big-bad.ts";
import { coverOf } from "../people/opposition/obstacles.ts";
import type { ActionResult } from "./result.ts";
import { spendsBoost, stuntSteps } from "./stunt-hits.ts";

/** One thing that makes a hit bigger or smaller. */
interface HitStep {
  change: number;
  /** Names its cause, such as "Weapon". */
  label: (say: Say) => string;
}

/** What one rule does to a hit that has come to `shifts` so far. It is asked on a tie or better. */
type HitAdjustment = (world: World, result: ActionResult, shifts: number) => HitStep[];

export const isTraded = (result: ActionResult): boolean =>
  result.outcome === "style" && (result.trade || spendsBoost(result));

const blowOf = (world: World, { outcome, weapon, actor, target }: ActionResult, shifts: number) => ({
  shifts,
  weapon,
  style: outcome === "style",
  armour: armourOf(world, target.who),
  attacking: actor.dice,
  defending: target.dice,
});

const byWeapon: HitAdjustment = (world, result, shifts) => [
  {
    change: weaponRuleOf(world.rules).weapon?.(blowOf(world, result, shifts)) ?? 0,
    label: (say) => say("HitSize.weapon"),
  },
];

const takenOff = (world: World, result: ActionResult, shifts: number): number =>
  weaponRuleOf(world.rules).armour?.(blowOf(world, result, shifts)) ?? 0;

const byArmour: HitAdjustment = (world, result, shifts) => [
  {
    change: -takenOff(world, result, shifts),
    label: (say) => say("HitSize.armour"),
  },
];

const byCeiling: HitAdjustment = (world, result, shifts) => {
  const most = weaponRuleOf(world.rules).ceiling?.(blowOf(world, result, shifts)) ?? Infinity;
  return [{ change: Math.min(0, most - shifts), label: (say) => say("HitSize.armour") }];
};

/** All that changes the size of a hit, in the order that it applies. */
const ADJUSTMENTS: HitAdjustment[] = [
  // What the attacker adds.
  byWeapon,
  (_, result) => (isTraded(result) ? [{ change: -1, label: (say) => say("HitSize.trade") }] : []),

  (_, { actor, target, shifts }) => [{ change: scaleHarm(actor, target, shifts), label: (say) => say("Scale.title") }],

  (world, result) => stuntSteps(world, result, "dealt"),

  // What the target takes off.
  (world, result) => stuntSteps(world, result, "taken"),
  byArmour,

  (world, result, shifts) => {
    // Cover is armour, of which the best counts. It is no help against an obstacle that one runs into.
    const cover = result.actor.rolls ? coverOf(world, result.target.who) : 0;
    const change = cover && Math.min(0, takenOff(world, result, shifts) - cover);
    return [{ change, label: (say) => say("Obstacle.cover") }];
  },

  // What has the last word.
  byCeiling,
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
