import type { QuestionCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function questionView(_viewer: Viewer, card: QuestionCard) {
  return { summary: card.summary };
}
