import { say } from "../../data/words.ts";
import { ADVERSARY_KEYS, isObstacleKind, makeableKinds, type Ref } from "../../rules/index.ts";
import { panelsView } from "../state/panels.ts";
import type { Viewer } from "../state/viewer.ts";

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
