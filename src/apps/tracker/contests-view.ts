import type { Viewer } from "../shared/viewer.ts";

export function contestsView(_viewer: Viewer): object | undefined {
  return undefined;
}
