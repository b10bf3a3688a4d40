import { say } from "../../data/words.ts";
import { seesCard, type Card } from "../../rules/index.ts";
import type { Viewer } from "../shared/viewer.ts";
import { checkView } from "./check/check-view.ts";
import { challengeView } from "./contests/challenge-view.ts";
import { contestView } from "./contests/contest-view.ts";
import { exchangeView } from "./exchange/exchange-view.ts";
import { initiativeView, surpriseView } from "./group-views.ts";
import { bargainView } from "./offers/bargain-view.ts";
import { callView } from "./offers/call-view.ts";
import { compelView } from "./offers/compel-view.ts";
import { questionView } from "./offers/question-view.ts";

function viewOf(viewer: Viewer, card: Card): object {
  switch (card.type) {
    case "check":
      return checkView(viewer, card);
    case "initiative":
      return initiativeView(viewer, card);
    case "surprise":
      return surpriseView(viewer, card);
    case "compel":
      return compelView(viewer, card);
    case "question":
      return questionView(viewer, card);
    case "bargain":
      return bargainView(viewer, card);
    case "call":
      return callView(viewer, card);
    case "contest":
      return contestView(viewer, card);
    case "challenge":
      return challengeView(viewer, card);
    case "exchange":
      return exchangeView(viewer, card);
  }
}

/** A card as one viewer sees it, for `templates/cards/card.hbs`. A damaged card says so, and takes nothing else down. */
export function cardView(viewer: Viewer, card: Card) {
  const { ref, open, type } = card;
  if (!seesCard(viewer.user, card)) return { ref, notice: say("Card.private") };
  try {
    return { ref, open, type, partial: `fourfold/cards/${type}`, view: viewOf(viewer, card) };
  } catch (error) {
    console.warn("Fourfold |", error);
    return { ref, notice: say("Card.damaged") };
  }
}
