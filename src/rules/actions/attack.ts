import type { Say } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { findPerson, outcomeNote } from "../model/index.ts";
import { armourOf } from "../people/extra.ts";
import { type Hit, takeHit, waysToTake } from "../people/harm/absorb.ts";
import { countWounds } from "../turns/concede.ts";
import { type ActionResult, type Choice, defenderBoost, grantBoost, holderFor } from "./result.ts";

const traded = (result: ActionResult): boolean => result.trade && result.outcome === "style";

/** The shifts that reach the target, after the weapon, armour and a shift traded for a boost. */
export function hitOf(world: World, result: ActionResult): number {
  if (result.outcome === "fail") return 0;
  return Math.max(0, result.shifts + result.weapon - armourOf(world, result.target.who) - (traded(result) ? 1 : 0));
}

/** How many ways to absorb a hit a card shows at once. */
const SHOWN = 2;

export function attackChoices(world: World, result: ActionResult, say: Say): Choice[] {
  if (result.outcome === "fail")
    return [{ id: "miss", label: say("Choice.miss"), apply: (tx) => defenderBoost(tx, result) }];
  const shifts = hitOf(world, result);
  if (shifts === 0)
    return [{ id: "graze", label: say("Choice.graze"), apply: (tx) => grantBoost(tx, result, "actor") }];

  const boost: Choice["apply"] = (tx) => (traded(result) ? grantBoost(tx, result, "actor") : []);
  const landed = outcomeNote("hit", { who: result.target.who, count: shifts });
  const person = findPerson(world, result.target.who);
  if (!person)
    return [{ id: "hit", label: say("Choice.hit", { count: shifts }), apply: (tx) => [landed, ...boost(tx)] }];

  const hit: Hit = {
    shifts,
    by: holderFor(result.actor, result.target),
    traits: result.actor.traits.map(({ key }) => key),
  };
  return waysToTake(world, person, hit, say).map(({ id, label, out, rare }, index) => ({
    id,
    label,
    rare: rare || index >= SHOWN || (out && index > 0),
    apply(tx) {
      const effects = takeHit(tx, person, hit, id);
      countWounds(tx, person, effects);
      return [landed, ...effects, ...boost(tx)];
    },
  }));
}
