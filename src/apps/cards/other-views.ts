import type { Card, Check } from "../../rules/index.ts";
import type { Viewer } from "../shared/viewer.ts";
import { challengeView } from "./contests/challenge-view.ts";
import { contestView } from "./contests/contest-view.ts";
import { exchangeView } from "./exchange/exchange-view.ts";
import { initiativeView, surpriseView } from "./group-views.ts";
import { bargainView } from "./offers/bargain-view.ts";
import { callView } from "./offers/call-view.ts";
import { compelView } from "./offers/compel-view.ts";
import { questionView } from "./offers/question-view.ts";

/** The view of any card but a check. */
export function otherView(viewer: Viewer, card: Exclude<Card, Check>): object {
  switch (card.type) {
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
