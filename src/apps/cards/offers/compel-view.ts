import type { CompelCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function compelView(_viewer: Viewer, card: CompelCard) {
  return { summary: card.summary };
}
