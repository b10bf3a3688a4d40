import { situationRefs } from "../../data/store/backlog.ts";
import { find, sceneInPlay } from "../../rules/index.ts";
import type { Viewer } from "./viewer.ts";

/** The world's situations that are not in play. Those tied to the map on screen come first. */
export function preparedView(viewer: Viewer) {
  const { world } = viewer;
  const map = game.scenes.viewed?.uuid;
  const rows = situationRefs()
    .flatMap((ref) => find(world, ref, "situation") ?? [])
    .filter(({ ref }) => ref !== sceneInPlay(world)?.ref)
    .toSorted((a, b) => Number(b.map === map) - Number(a.map === map))
    .map(({ ref, name, plays, map: tied }) => ({
      ref,
      name,
      played: plays > 0,
      here: tied === map,
      control: viewer.plain({ type: "scene.play", situation: ref }),
    }));
  return { fresh: rows.filter(({ played }) => !played), played: rows.filter(({ played }) => played) };
}
