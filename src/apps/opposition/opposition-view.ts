import { say } from "../../data/words.ts";
import { currentTargets } from "../../documents/targets.ts";
import {
  ADVERSARY_KEYS,
  castOf,
  isObstacleKind,
  makeableKinds,
  type Member,
  obstacleOf,
  type Person,
  type Ref,
  sceneInPlay,
} from "../../rules/index.ts";
import { personAvatar } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { guestView } from "../table/cast-view.ts";
import { panelsView } from "../table/panels.ts";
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

/** The GM's line that makes someone up, with a button for each kind. */
export function makeView(viewer: Viewer, { hidden, scope }: { hidden: boolean; scope: string }, situation: Ref = "") {
  const make = { type: "npc.make", text: "", hidden, situation } as const;
  if (!viewer.user.gm) return undefined;
  const toggle = panelsView(viewer, `${scope} kinds`, [make.type]).switchOf("open");
  const kinds = toggle.on ? makeableKinds(viewer.world, say) : [];
  const isAdversary = (key: string): boolean => ADVERSARY_KEYS.includes(key);
  const groups = Map.groupBy(kinds, ({ key }) =>
    isObstacleKind(key) ? "obstacles" : isAdversary(key) ? "adversaries" : "npcs",
  );
  return {
    control: viewer.plain(make),
    toggle,
    groups: [...groups].map(([group, members]) => ({
      label: say(`Foe.group.${group}`),
      kinds: members.map(({ key: kind, name }) => ({ name, control: viewer.plain({ ...make, kind }) })),
    })),
  };
}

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
