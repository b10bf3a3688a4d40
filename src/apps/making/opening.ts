import { faceFor } from "../../data/pictures.ts";
import { say } from "../../data/words.ts";
import {
  controls,
  findCampaign,
  isUnbuilt,
  milestoneOf,
  nameOf,
  partyPcs,
  type Pc,
  type Ref,
  type World,
} from "../../rules/index.ts";
import { BUILDER, readLocal } from "../state/local.ts";
import type { Control, Switch, Viewer } from "../state/viewer.ts";

/** The view state that holds whom the builder is open on, and at which page. All that starts with it outlasts a reload. */
export function builderState(): { actor: Ref; page: string } {
  const [actor = "", page = ""] = readLocal(BUILDER).split(" ");
  return { actor, page };
}

/** Opens someone's builder at a page, or with "" where they should go on. */
export const builderSwitch = (actor: Ref, page = ""): Switch => ({
  key: BUILDER,
  value: `${actor} ${page}`.trim(),
  on: builderState().actor === actor && [builderState().page, ""].includes(page),
});

/** While the game is being made, so is a character who has nothing yet. */
export const isBeingMade = (world: World, pc: Pc): boolean =>
  pc.draft || (!!findCampaign(world)?.making && isUnbuilt(world, pc));

/** The button that leads to what a character's player has to do, if there is anything. */
export function builderWay({ world, user }: Viewer, pc: Pc) {
  const milestone = milestoneOf(world, pc);
  if (!(milestone || isBeingMade(world, pc)) || !controls(world, user, pc.ref)) return undefined;
  return {
    switch: builderSwitch(pc.ref),
    title: milestone ? nameOf(milestone, say) : say("Builder.making"),
    label: say(milestone ? "Builder.choose" : "Builder.goOn", { name: pc.name }),
  };
}

/** The line on which a player with no character names one. They start with a face that none of the party has. */
export function beginView(viewer: Viewer): Control | undefined {
  const face = faceFor(viewer.user.id, new Set(partyPcs(viewer.world).map(({ img }) => img)));
  return viewer.able({ type: "pc.make", text: "…", face });
}
