import type { ActionResult, Choice } from "../../actions/index.ts";
import type { Say } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { fighterOf, outcomeNote } from "../../model/index.ts";
import { bordersOf, routesFrom, zoneOf, zonesOf } from "../../turns/space/zones.ts";
import type { Check } from "./check.ts";

/** Each zone that the shifts reach. The zone made for, or the farthest on the cheapest route to it, comes first. */
export function sprintChoices(world: World, check: Check, result: ActionResult, say: Say): Choice[] {
  const stay: Choice = {
    id: "stay",
    label: say("Choice.stay"),
    apply: () => [outcomeNote("stayed", { who: result.actor.who })],
  };
  const member = fighterOf(world, result.actor.who)?.member;
  const here = member && zoneOf(world, member);
  if (!member || !here) return [stay];
  const routes = routesFrom(bordersOf(world), here.id);
  const cost = (zone: string): number => routes.get(zone)?.at(-1)?.shifts ?? Infinity;
  const best = routes.get(check.zone)?.findLast((leg) => leg.shifts <= result.shifts)?.zone;
  const moves = zonesOf(world)
    .filter(({ id }) => cost(id) <= result.shifts)
    .toSorted((a, b) => Number(b.id === best) - Number(a.id === best) || cost(b.id) - cost(a.id))
    .map(({ id, name }, index): Choice => ({
      id,
      label: say("Choice.sprint", { zone: name }),
      rare: index > 1,
      apply(tx) {
        tx.edit(member.combatant).zone = id;
        return [outcomeNote("moved", { who: result.actor.who, text: name })];
      },
    }));
  return [...moves, { ...stay, rare: moves.length > 0 }];
}
