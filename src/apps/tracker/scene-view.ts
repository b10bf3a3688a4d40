import { unplayedSituations } from "../../data/store/backlog.ts";
import { say } from "../../data/words.ts";
import { aspectsOn, CAMPAIGN, find, gmPurse, sceneInPlay, tracksOf } from "../../rules/index.ts";
import { countdownView } from "../opposition/countdown-view.ts";
import { aspectView } from "../parts/aspect-view.ts";
import { pointsView } from "../parts/points-view.ts";
import { addHint, writesHidden } from "../parts/writing.ts";
import { parkedRows } from "../prep/parked-view.ts";
import { WRITE_HIDDEN } from "../state/local.ts";
import type { Viewer } from "../state/viewer.ts";

const MOST_PREPARED = 3;

/** The parked scenes, and a few that have yet to be played. Those tied to the map on screen come first. */
function nextScenes(viewer: Viewer) {
  const { world } = viewer;
  const map = game.scenes.viewed?.uuid;
  const prepared = unplayedSituations()
    .toSorted((a, b) => Number(b.map === map) - Number(a.map === map))
    .slice(0, MOST_PREPARED)
    .flatMap(({ ref }) => find(world, ref, "situation") ?? [])
    .map(({ ref: situation, name }) => ({ name, control: viewer.plain({ type: "scene.play", situation }) }));
  return [...parkedRows(viewer).map(({ label: name, cut: control }) => ({ name, control })), ...prepared];
}

/** The scene in play, at the top of the tracker. */
export function sceneView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const hide = user.gm && viewer.toggle(WRITE_HIDDEN);
  const hidden = user.gm && writesHidden();
  const add = { type: "aspect.add", text: "…", hidden } as const;
  const purse = gmPurse(world);
  const aspects = [scene?.ref ?? "", CAMPAIGN]
    .flatMap((owner) => aspectsOn(world, owner))
    .map((aspect) => aspectView(viewer, aspect, "tracker"));
  return {
    name: scene?.name,
    gm: purse && pointsView(viewer, purse),
    aspects,
    countdowns: [scene?.ref ?? "", CAMPAIGN]
      .flatMap((owner) => (owner ? tracksOf(world, owner, "never") : []))
      .map((track) => countdownView(viewer, track, "tracker")),
    opened: aspects.filter(({ menu }) => menu),
    hide,
    add: viewer.gm(add) ?? (scene && viewer.able(add)),
    hint: addHint(say("Tracker.addAspect"), hidden),
    park: scene && viewer.gm({ type: "scene.park", situation: scene.ref }),
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    prepared: user.gm && !scene ? nextScenes(viewer) : [],
  };
}
