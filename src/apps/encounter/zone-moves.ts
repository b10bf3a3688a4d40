import { say } from "../../data/words.ts";
import { bordersOf, isInStride, type Member, routesFrom, zoneOf, zonesOf } from "../../rules/index.ts";
import type { Board } from "./board.ts";

/** How a member can get to each other zone: by a `step` across one open border, or by a sprint of so many `shifts`. */
export function zoneMoves({ viewer, fight }: Board, member: Member) {
  const { world } = viewer;
  const zones = zonesOf(world);
  const here = zoneOf(world, member);
  const routes = routesFrom(bordersOf(world), here?.id ?? "");
  const nameOf = (id: string): string => zones.find((zone) => zone.id === id)?.name ?? "";
  return zones
    .filter(({ id }) => id !== here?.id)
    .map(({ id, name }) => {
      const route = routes.get(id) ?? [];
      const shifts = route.at(-1)?.shifts;
      const steps = !fight.running || isInStride(world, { fight, member }, here?.id ?? "", id);
      return {
        id,
        name,
        step: steps ? viewer.control({ type: "move.toZone", combatant: member.combatant.ref, zone: id }) : undefined,
        cost: fight.running ? say(`Space.step.${world.rules.budget}`) : say("Space.free"),
        shifts,
        by: route.length > 1 ? route.map((leg) => nameOf(leg.zone)).join(" → ") : "",
      };
    });
}
