import type { RollBase } from "../rolls/side.ts";

export interface ExchangeCard extends RollBase {
  type: "exchange";
}
