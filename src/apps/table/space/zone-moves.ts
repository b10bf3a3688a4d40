import { say } from "../../../data/words.ts";
import { actionsFor, bordersOf, isInStride, type Member, routesFrom, zoneOf, zonesOf } from "../../../rules/index.ts";
import type { Board } from "../../tracker/board.ts";
import { carriedMember, type Landing, OPENED } from "./state.ts";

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

/** Where the carried member can be set down, by the id of the zone. */
export function zoneLandings(board: Board): Map<string, Landing> {
  const carried = carriedMember(board);
  if (!carried) return new Map();
  const { viewer } = board;
  const { member, free } = carried;
  const sprint = { type: "check.start", actor: member.person.ref, action: "sprint" } as const;
  const sprints = actionsFor(viewer.world, sprint.actor).includes("sprint");
  const landingAt = ({ id: zone, name, step, cost, shifts }: ReturnType<typeof zoneMoves>[number]): Landing => {
    const move = { combatant: member.combatant.ref, zone };
    if (free)
      return {
        label: say("Space.putIn", { name }),
        cost: say("Space.free"),
        control: viewer.plain({ type: "move.placeInZone", ...move }),
      };
    const label = say("Space.moveTo", { name });
    // A step that is barred or spent can still be made as a sprint.
    const runs = sprints && shifts !== undefined && (!step || (step.why && member === board.current));
    if (!runs)
      return {
        label,
        cost: step ? cost : "",
        control: step ?? { command: { type: "move.toZone", ...move }, why: say("Space.noWay") },
      };
    const opens = { key: OPENED, value: `${sprint.actor} ${zone}`, on: false };
    return { label: say("Space.sprintTo", { name }), cost: say("Zone.sprint", { count: shifts }), opens };
  };
  return new Map(zoneMoves(board, member).map((move) => [move.id, landingAt(move)]));
}
