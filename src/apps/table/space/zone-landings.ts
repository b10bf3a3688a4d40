import { say } from "../../../data/words.ts";
import { actionsFor } from "../../../rules/index.ts";
import type { Board } from "../../encounter/board.ts";
import { zoneMoves } from "../../encounter/zone-moves.ts";
import { carriedMember, type Landing, OPENED } from "./state.ts";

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
