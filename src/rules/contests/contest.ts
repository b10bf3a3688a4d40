import type { RollBase } from "../rolls/side.ts";

export interface ContestCard extends RollBase {
  type: "contest";
}
