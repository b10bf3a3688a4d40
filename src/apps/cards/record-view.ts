import type { Card, Ref } from "../../rules/index.ts";
import { flagSwitch } from "../state/switches.ts";
import type { Viewer } from "../state/viewer.ts";
import { behaviourOf } from "./behaviour.ts";
import { cardView, foldingView } from "./card-view.ts";
import { wantsWholeCards } from "./folds.ts";
import { awaitsAnswer } from "./in-play.ts";

/** The view state that says whether a card in chat is open. */
export const recordKey = (card: Ref): string => `${card} record`;

/** A card in the chat log. Once it is settled it is one line, unless it has left this viewer something to name. */
export function recordView(viewer: Viewer, card: Card) {
  if (card.open || behaviourOf(card).brief?.(card) || wantsWholeCards()) return cardView(viewer, card);
  return foldingView(viewer, card, flagSwitch(recordKey(card.ref), awaitsAnswer(viewer, card)));
}
