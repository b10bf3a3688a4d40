import type { Person } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";
import { bigBadView } from "./big-bad-view.ts";
import { obstacleView } from "./obstacle-view.ts";

/** Someone's part as an obstacle or a big bad, for `templates/opposition/opposition.hbs`. */
export function oppositionView(viewer: Viewer, person: Person, scope: string) {
  if (person.type !== "npc") return undefined;
  const view = person.obstacle
    ? obstacleView(viewer, person, person.obstacle, scope)
    : bigBadView(viewer, person, scope);
  return view && { ...view, key: `${scope} ${person.ref} opposition` };
}
