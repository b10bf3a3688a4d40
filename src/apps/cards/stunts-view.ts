import type { RollCard, Side } from "../../rules/index.ts";
import type { Viewer } from "../shared/viewer.ts";

export function stuntsView(_viewer: Viewer, _card: RollCard, _side: Side): object | undefined {
  return undefined;
}
