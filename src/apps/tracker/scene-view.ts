import { say } from "../../data/words.ts";
import { aspectsOn, CAMPAIGN, gmPurse, sceneInPlay, tracksOf } from "../../rules/index.ts";
import { aspectView } from "../common/aspect-view.ts";
import { WRITE_HIDDEN } from "../common/local.ts";
import { pointsView } from "../common/parts.ts";
import { preparedView } from "../common/prepared-view.ts";
import type { Viewer } from "../common/viewer.ts";
import { countdownView } from "../table/board-view.ts";

const MOST_PREPARED = 3;

/** The scene in play, at the top of the tracker. */
export function sceneView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const hide = user.gm && viewer.toggle(WRITE_HIDDEN);
  const hint = say("Tracker.addAspect");
  const add = { type: "aspect.add", text: "…", hidden: !!hide && hide.on } as const;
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
    hint: hide && hide.on ? say("Table.add.hidden", { hint }) : hint,
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    prepared: user.gm && !scene ? preparedView(viewer).fresh.slice(0, MOST_PREPARED) : [],
  };
}
