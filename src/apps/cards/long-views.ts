import type { ChallengeCard, ContestCard, ExchangeCard } from "../../rules/index.ts";
import type { Viewer } from "../common/viewer.ts";
import { challengeView } from "./contests/challenge-view.ts";
import { contestView } from "./contests/contest-view.ts";
import { exchangeView } from "./exchange/exchange-view.ts";

/** The view of a card that is played over many rolls. */
export function longView(viewer: Viewer, card: ContestCard | ChallengeCard | ExchangeCard): object {
  if (card.type === "exchange") return exchangeView(viewer, card);
  return card.type === "contest" ? contestView(viewer, card) : challengeView(viewer, card);
}
