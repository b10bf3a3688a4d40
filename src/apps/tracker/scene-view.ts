import { refOf } from "../../data/store.ts";
import { aspectsOn, CAMPAIGN, findCampaign, sceneInPlay, seesAspect } from "../../rules/index.ts";
import { aspectView } from "../shared/aspect-view.ts";
import { pointsView } from "../shared/parts.ts";
import type { Viewer } from "../shared/viewer.ts";

const MOST_PREPARED = 3;

/** The scene in play, at the top of the tracker. */
export function sceneView(viewer: Viewer) {
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const campaign = findCampaign(world);
  const aspects = [scene?.ref ?? "", CAMPAIGN]
    .flatMap((owner) => aspectsOn(world, owner))
    .filter((aspect) => seesAspect(user, aspect))
    .map((aspect) => aspectView(viewer, aspect, "tracker"));
  const prepared =
    user.gm && !scene ? game.actors.filter((actor) => actor.isOfType("situation")).slice(0, MOST_PREPARED) : [];
  return {
    name: scene?.name,
    gm: campaign && pointsView(viewer, campaign),
    aspects,
    opened: aspects.filter(({ menu }) => menu),
    add: (user.gm || scene) && viewer.able({ type: "aspect.add", text: "…" }),
    begin: !scene && viewer.gm({ type: "scene.begin", name: "" }),
    prepared: prepared.map((actor) => ({
      name: actor.name,
      control: viewer.offer({ type: "scene.play", situation: refOf(actor) }),
    })),
  };
}
