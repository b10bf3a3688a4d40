import type { RollBase } from "../rolls/side.ts";

export interface ChallengeCard extends RollBase {
  type: "challenge";
}
