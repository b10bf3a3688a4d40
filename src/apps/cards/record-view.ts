import { type Card, isPlain, type Ref } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";
import { cardView, foldingView } from "./card-view.ts";
import { foldSwitch, wantsWholeCards } from "./folds.ts";
import { awaitsAnswer } from "./in-play.ts";

/** The view state that says whether a card in chat is open. */
export const recordKey = (card: Ref): string => `${card} record`;

/** A card in the chat log. Once it is settled it is one line, unless it has left this viewer something to name. */
export function recordView(viewer: Viewer, card: Card) {
  const short = card.type === "notice" || (card.type === "check" && isPlain(card));
  if (card.open || short || wantsWholeCards()) return cardView(viewer, card);
  return foldingView(viewer, card, foldSwitch(recordKey(card.ref), awaitsAnswer(viewer, card)));
}
