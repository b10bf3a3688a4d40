import type { ContestCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function contestView(_viewer: Viewer, card: ContestCard) {
  return { summary: card.summary };
}
