import {
  findCampaign,
  isHidden,
  type Person,
  type Ref,
  sceneInPlay,
  sharedThings,
  type Situation,
} from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** Hiding and removing someone who was brought into the scene. */
export function guestView(viewer: Viewer, scene: Situation | undefined, actor: Ref) {
  const { world, user } = viewer;
  const guest = scene?.cast.find((each) => each.actor === actor);
  if (!user.gm || (!guest && [...world.party(), ...sharedThings(world)].includes(actor))) return undefined;
  const cast = { type: "scene.cast", situation: scene?.ref ?? "", actor } as const;
  const hidden = scene === sceneInPlay(world) ? isHidden(world, actor) : !!guest?.hidden;
  return {
    hidden,
    hide: viewer.plain({ ...cast, hidden: !hidden }),
    leave: viewer.plain({ ...cast, present: false }),
  };
}

/** The GM's switch for a PC who sits this scene out. */
export function awayView(viewer: Viewer, { type, ref: actor }: Person) {
  const on = !!findCampaign(viewer.world)?.away.includes(actor);
  const control = viewer.user.gm && type === "character" && viewer.able({ type: "points.away", actor, away: !on });
  return control && { on, control };
}
