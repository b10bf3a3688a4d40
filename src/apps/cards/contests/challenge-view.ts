import type { ChallengeCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function challengeView(_viewer: Viewer, card: ChallengeCard) {
  return { summary: card.summary };
}
