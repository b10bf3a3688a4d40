import { say } from "../../data/words.ts";
import { isInPack, isThing, nameOf, type Npc, parentOf, type Person } from "../../rules/index.ts";
import { containerView } from "../parts/loot-view.ts";
import type { Viewer } from "../state/viewer.ts";

/** One button for each of the rules' kinds of thing. */
export const kindsView = (viewer: Viewer, { ref: actor, thing }: Npc) =>
  viewer.world.rules.things.map((kind) => ({
    name: nameOf(kind, say),
    on: kind.key === thing,
    control: viewer.plain({ type: "thing.shape", actor, thing: kind.key }),
  }));

/** What only a thing's sheet has: for the GM its owners, and a container's lock. */
export function thingView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  if (!isThing(person)) return undefined;
  const players =
    user.gm && !isInPack(person.ref) && !parentOf(person.ref) ? world.users().filter(({ gm }) => !gm) : [];
  const container = containerView(viewer, person);
  return {
    owners: players.map((player) => ({ id: player.id, name: player.name, on: world.owns(player, person.ref) })),
    // The sheet lists its extras already.
    container: container && { ...container, loot: [] },
  };
}
