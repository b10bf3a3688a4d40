import type { Say } from "../../engine/refusal.ts";
import type { World } from "../../engine/world.ts";
import { takeHit, waysToTake, type Hit } from "../../harm/absorb.ts";
import { armourOf } from "../../people/extra.ts";
import { findPerson } from "../../people/person.ts";
import { effect } from "../../rolls/effect.ts";
import { countWounds } from "../../conflict/concede.ts";
import { defenderBoost, grantBoost, holderFor, type Blow, type Choice } from "../blow.ts";

const traded = (blow: Blow): boolean => blow.trade && blow.outcome === "style";

/** The shifts that reach the target, after the weapon, armour and a shift traded for a boost. */
export function hitOf(world: World, blow: Blow): number {
  if (blow.outcome === "fail") return 0;
  return Math.max(0, blow.shifts + blow.weapon - armourOf(world, blow.target.who) - (traded(blow) ? 1 : 0));
}

/** How many ways to absorb a hit a card shows at once. */
const SHOWN = 2;

export function attackChoices(world: World, blow: Blow, say: Say): Choice[] {
  if (blow.outcome === "fail")
    return [{ id: "miss", label: say("Choice.miss"), apply: (tx) => defenderBoost(tx, blow) }];
  const shifts = hitOf(world, blow);
  if (shifts === 0) return [{ id: "graze", label: say("Choice.graze"), apply: (tx) => grantBoost(tx, blow, "actor") }];

  const boost: Choice["apply"] = (tx) => (traded(blow) ? grantBoost(tx, blow, "actor") : []);
  const landed = effect("hit", { who: blow.target.who, count: shifts });
  const person = findPerson(world, blow.target.who);
  if (!person)
    return [{ id: "hit", label: say("Choice.hit", { count: shifts }), apply: (tx) => [landed, ...boost(tx)] }];

  const hit: Hit = { shifts, by: holderFor(blow.actor, blow.target), traits: blow.actor.traits.map(({ key }) => key) };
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
