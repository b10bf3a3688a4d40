import { say } from "../../data/words.ts";
import { aspectsOn, bordersAround, type Member, sceneInPlay, zoneOf, zonesOf } from "../../rules/index.ts";
import { zoneEditor } from "../encounter/zone-editor.ts";
import { zoneMoves } from "../encounter/zone-moves.ts";
import type { Board } from "../encounter/board.ts";

/** The scene's zones with their borders, aspects and occupants, and how whoever has the turn can get to each. */
export function zonesView(board: Board) {
  const { viewer, current } = board;
  const { world, user } = viewer;
  const aspects = aspectsOn(world, sceneInPlay(world)?.ref ?? "");
  const occupants = Map.groupBy(
    board.members.filter(({ able }) => able),
    (member) => zoneOf(world, member)?.id,
  );
  const moves = current && board.plays(current) ? zoneMoves(board, current) : undefined;
  return {
    add: viewer.gm({ type: "zone.add", name: "" }),
    zones: zonesOf(world).map((zone) => {
      const { id, name } = zone;
      const move = moves?.find((each) => each.id === id);
      const toggle = user.gm ? viewer.toggle(`${board.at.encounter} zone ${id}`) : undefined;
      return {
        id,
        name,
        here: moves && !move,
        faces: (occupants.get(id) ?? []).map((member) => board.face(member)),
        aspects: aspects.filter(({ slot }) => slot === id).map((aspect) => aspect.name),
        borders: bordersAround(world, id),
        step: move?.step,
        sprint: move?.shifts && say(move.by ? "Zone.sprintBy" : "Zone.sprint", { count: move.shifts, route: move.by }),
        toggle,
        editor: toggle?.on && zoneEditor(viewer, zone),
      };
    }),
  };
}

export function placeInZoneView({ viewer }: Board, member: Member) {
  const here = zoneOf(viewer.world, member);
  const places = zonesOf(viewer.world).map(({ id: zone, name }) => ({
    name,
    on: zone === here?.id,
    control: viewer.plain({ type: "move.placeInZone", combatant: member.combatant.ref, zone }),
  }));
  return places.length > 0 ? { label: say("Zone.place"), places } : undefined;
}
