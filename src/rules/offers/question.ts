import type { CardBase } from "../engine/card.ts";

export interface QuestionCard extends CardBase {
  type: "question";
}
