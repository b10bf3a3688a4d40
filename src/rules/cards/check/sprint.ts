import { type ActionResult, type Choice, grantBoost } from "../../actions/index.ts";
import type { Say } from "../../base/index.ts";
import type { Tx, World } from "../../engine/index.ts";
import { fighterOf, type OutcomeNote, outcomeNote } from "../../model/index.ts";
import { bordersOf, putInZone, routesFrom, zoneOf, zonesOf } from "../../turns/space/zones.ts";
import type { Check } from "./check.ts";

/** What an opposed move earns besides the ground: a boost for style, and on a tie one for whoever opposed it. */
function edgeOf(tx: Tx, result: ActionResult): OutcomeNote[] {
  if (result.outcome === "style") return grantBoost(tx, result, "actor");
  return result.outcome === "tie" ? grantBoost(tx, result, "target") : [];
}

/** Each zone that the shifts reach. Where an opposed move is an overcome, only borders take shifts.
 * The zone made for, or the farthest on the cheapest route to it, comes first. */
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
  const opposed = world.rules.variants.opposedMovement && result.target.rolls;
  const cost = (zone: string): number => routes.get(zone)?.at(-1)?.shifts ?? Infinity;
  const reaches = (zone: string): boolean =>
    cost(zone) - (opposed ? (routes.get(zone)?.length ?? 0) : 0) <= result.shifts;
  const best = routes.get(check.zone)?.findLast((leg) => reaches(leg.zone))?.zone;
  const moves = zonesOf(world)
    .filter(({ id }) => reaches(id))
    .toSorted((a, b) => Number(b.id === best) - Number(a.id === best) || cost(b.id) - cost(a.id))
    .map((zone, index): Choice => ({
      id: zone.id,
      label: say("Choice.sprint", { zone: zone.name }),
      rare: index > 1,
      apply(tx) {
        putInZone(tx, member, zone);
        return [
          outcomeNote("moved", { who: result.actor.who, text: zone.name }),
          ...(opposed ? edgeOf(tx, result) : []),
        ];
      },
    }));
  return [...moves, { ...stay, rare: moves.length > 0 }];
}
