import type { CallCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function callView(_viewer: Viewer, card: CallCard) {
  return { summary: card.summary };
}
