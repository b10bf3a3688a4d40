import { refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import {
  aspectsOn,
  bordersOf,
  type Member,
  routesFrom,
  type SceneCard,
  sceneInPlay,
  zoneOf,
  zonesOf,
} from "../../rules/index.ts";
import { optionsView } from "../common/parts.ts";
import type { Board } from "./board.ts";

function editView({ viewer }: Board, zone: SceneCard) {
  const { id } = zone;
  const regions = [{ ref: "", name: say("Zone.noRegion") }];
  for (const region of game.scenes.viewed?.regions ?? []) regions.push({ ref: refOf(region), name: region.name });
  const joined = new Set(bordersOf(viewer.world).flatMap(({ from, to }) => (from === id ? to : to === id ? from : [])));
  const apart = zonesOf(viewer.world).filter((other) => other !== zone && !joined.has(other.id));
  return {
    set: viewer.plain({ type: "zone.set", zone: id }),
    addAspect: viewer.plain({ type: "aspect.add", slot: id, text: "" }),
    regions:
      regions.length > 1 &&
      optionsView(
        regions,
        regions.find(({ ref }) => ref === zone.region),
        ({ ref, name }) => ({ label: name, patch: { region: ref } }),
      ),
    join: viewer.plain({ type: "zone.border", from: id, to: "", rating: 0 }),
    joinable: apart.map(({ id: to, name }) => ({ label: name, patch: { to } })),
    remove: viewer.plain({ type: "zone.remove", zone: id }),
  };
}

/** The scene's zones with their borders, aspects and occupants, and how whoever has the turn can get to each. */
export function zonesView(board: Board) {
  const { viewer, current } = board;
  const { world, user } = viewer;
  const zones = zonesOf(world);
  const borders = bordersOf(world);
  const aspects = aspectsOn(world, sceneInPlay(world)?.ref ?? "");
  const occupants = Map.groupBy(
    board.members.filter(({ able }) => able),
    (member) => zoneOf(world, member)?.id,
  );
  const mover = current && board.plays(current) ? current : undefined;
  const here = mover && zoneOf(world, mover);
  const routes = here && routesFrom(borders, here.id);
  const nameOf = (id: string): string => zones.find((zone) => zone.id === id)?.name ?? "";
  return {
    add: viewer.gm({ type: "zone.add", name: "" }),
    zones: zones.map((zone) => {
      const { id, name } = zone;
      const route = routes?.get(id) ?? [];
      const shifts = route.at(-1)?.shifts;
      const toggle = user.gm ? viewer.toggle(`${board.at.encounter} zone ${id}`) : undefined;
      return {
        id,
        name,
        here: zone === here,
        faces: (occupants.get(id) ?? []).map((member) => board.face(member)),
        aspects: aspects.filter(({ slot }) => slot === id).map((aspect) => aspect.name),
        borders: borders.flatMap(({ from, to, rating }) => {
          if (from !== id && to !== id) return [];
          const set = { type: "zone.border", from, to } as const;
          const edit = toggle?.on && {
            set: viewer.plain({ ...set, rating }),
            remove: viewer.plain({ ...set, rating: null }),
          };
          return { key: `${id} ${from} ${to}`, name: nameOf(from === id ? to : from), rating, edit };
        }),
        step:
          mover && shifts === 1 && viewer.control({ type: "move.toZone", combatant: mover.combatant.ref, zone: id }),
        sprint:
          shifts !== undefined &&
          say(route.length > 1 ? "Zone.sprintBy" : "Zone.sprint", {
            count: shifts,
            route: route.map((leg) => nameOf(leg.zone)).join(" → "),
          }),
        toggle,
        edit: toggle?.on && editView(board, zone),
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
