import type { Command } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** Options for a drop-down whose choice completes a command. */
export function optionsView<T>(
  values: readonly T[],
  current: T | undefined,
  view: (value: T) => { label: string; patch: object },
) {
  return values.map((value) => ({ ...view(value), selected: value === current }));
}

/** A button that is on or off, for `parts/options`. */
export const optionView = (viewer: Viewer, label: string, on: boolean, command: Command) => ({
  label,
  on,
  control: viewer.plain(command),
});
