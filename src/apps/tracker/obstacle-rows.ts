import { currentTargets } from "../../documents/targets.ts";
import { castOf, type Member, obstacleOf, sceneInPlay } from "../../rules/index.ts";
import { oppositionView } from "../opposition/opposition-view.ts";
import { personAvatar } from "../parts/avatar-view.ts";
import { guestView } from "../people/guest-view.ts";
import type { Viewer } from "../state/viewer.ts";

/** The tracker's rows for the obstacles that have none in its roster. */
export function obstacleRows(viewer: Viewer, roster: readonly Member[]) {
  const { world, user } = viewer;
  return castOf(world)
    .filter(
      (person) => obstacleOf(person) && !person.takenOut && !roster.some((member) => member.person.ref === person.ref),
    )
    .map((person) => ({
      actor: person.ref,
      name: person.name,
      avatar: personAvatar(person),
      targeted: currentTargets().includes(person.ref),
      guest: user.gm && guestView(viewer, sceneInPlay(world), person.ref),
      opposition: oppositionView(viewer, person, "tracker"),
    }));
}
