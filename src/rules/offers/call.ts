import type { CardBase } from "../engine/card.ts";

export interface CallCard extends CardBase {
  type: "call";
}
