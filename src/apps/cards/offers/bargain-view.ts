import type { BargainCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function bargainView(_viewer: Viewer, card: BargainCard) {
  return { summary: card.summary };
}
