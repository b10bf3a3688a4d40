import type { Aspect } from "../../rules/index.ts";
import { aspectView } from "./aspect-view.ts";
import type { Viewer } from "./viewer.ts";

/** The most characters that a field in a narrow column shows whole. */
const ONE_LINE = 28;

/** An aspect that is never cut off. A field cannot wrap, so a long one is edited only while its menu is open. */
export function readableAspect(viewer: Viewer, aspect: Aspect, scope: string) {
  const view = aspectView(viewer, aspect, scope);
  return aspect.name.length <= ONE_LINE || view.menu ? view : { ...view, reword: undefined };
}
