import type { Blow, Choice } from "../check/blow.ts";
import type { Check } from "../check/check.ts";
import type { Say } from "../engine/refusal.ts";
import type { World } from "../engine/world.ts";
import { effect } from "../rolls/effect.ts";
import { bordersOf, routesFrom, zoneOf, zonesOf } from "../space/zones.ts";
import { seatOf } from "../turns/fight.ts";

/** Each zone that the shifts reach. The zone made for, or the farthest on the cheapest route to it, comes first. */
export function sprintChoices(world: World, check: Check, blow: Blow, say: Say): Choice[] {
  const stay: Choice = {
    id: "stay",
    label: say("Choice.stay"),
    apply: () => [effect("stayed", { who: blow.actor.who })],
  };
  const member = seatOf(world, blow.actor.who)?.member;
  const here = member && zoneOf(world, member);
  if (!member || !here) return [stay];
  const routes = routesFrom(bordersOf(world), here.id);
  const cost = (zone: string): number => routes.get(zone)?.at(-1)?.shifts ?? Infinity;
  const best = routes.get(check.zone)?.findLast((leg) => leg.shifts <= blow.shifts)?.zone;
  const moves = zonesOf(world)
    .filter(({ id }) => cost(id) <= blow.shifts)
    .toSorted((a, b) => Number(b.id === best) - Number(a.id === best) || cost(b.id) - cost(a.id))
    .map(({ id, name }, index): Choice => ({
      id,
      label: say("Choice.sprint", { zone: name }),
      rare: index > 1,
      apply(tx) {
        tx.edit(member.combatant).zone = id;
        return [effect("moved", { who: blow.actor.who, text: name })];
      },
    }));
  return [...moves, { ...stay, rare: moves.length > 0 }];
}
