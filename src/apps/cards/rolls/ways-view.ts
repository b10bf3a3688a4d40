import type { Control, Viewer } from "../../state/viewer.ts";

/** The ways to take an outcome or a hit. The rare ones wait behind the switch `key`. */
export function outcomeWaysView(
  viewer: Viewer,
  key: string,
  choices: readonly { id: string; label: string; rare?: boolean }[],
  control: (id: string) => Control | undefined,
) {
  const others = viewer.toggle(key);
  return {
    buttons: choices.filter(({ rare }) => !rare || others.on).map(({ id, label }) => ({ label, control: control(id) })),
    others: choices.some(({ rare }) => rare) && others,
  };
}
