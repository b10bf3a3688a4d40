import { aspectsOn, CAMPAIGN, gmPurse, sceneInPlay, seesAspect } from "../../rules/index.ts";
import { aspectView } from "../common/aspect-view.ts";
import { pointsView } from "../common/parts.ts";
import { preparedView } from "../common/prepared-view.ts";
import type { Viewer } from "../common/viewer.ts";

const MOST_PREPARED = 3;

/** The scene in play, at the top of the tracker. */
export function sceneView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const purse = gmPurse(world);
  const aspects = [scene?.ref ?? "", CAMPAIGN]
    .flatMap((owner) => aspectsOn(world, owner))
    .filter((aspect) => seesAspect(user, aspect))
    .map((aspect) => aspectView(viewer, aspect, "tracker"));
  return {
    name: scene?.name,
    gm: purse && pointsView(viewer, purse),
    aspects,
    opened: aspects.filter(({ menu }) => menu),
    add: (user.gm || scene) && viewer.able({ type: "aspect.add", text: "…" }),
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    prepared: user.gm && !scene ? preparedView(viewer).fresh.slice(0, MOST_PREPARED) : [],
  };
}
