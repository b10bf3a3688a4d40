import type { CardBase } from "../engine/card.ts";

export interface BargainCard extends CardBase {
  type: "bargain";
}
