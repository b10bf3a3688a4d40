import type { Viewer } from "../state/viewer.ts";

/** The GM's buttons that open a contest or a challenge. Each is then set up on its card. */
export function contestsView(viewer: Viewer) {
  if (!viewer.user.gm) return undefined;
  return { contest: viewer.plain({ type: "contest.start" }), challenge: viewer.plain({ type: "challenge.start" }) };
}
