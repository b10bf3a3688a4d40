import type { CardBase } from "../engine/card.ts";

export interface CompelCard extends CardBase {
  type: "compel";
}
