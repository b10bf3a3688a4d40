import type { ExchangeCard } from "../../../rules/index.ts";
import type { Viewer } from "../../shared/viewer.ts";

export function exchangeView(_viewer: Viewer, card: ExchangeCard) {
  return { summary: card.summary };
}
