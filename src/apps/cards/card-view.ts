import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { say } from "../../data/words.ts";
import { loadCommands, seesCard, type Card } from "../../rules/index.ts";
import { redrawSoon } from "../common/live.ts";
import type { Viewer } from "../common/viewer.ts";
import { checkView } from "./check/check-view.ts";
import type * as Contests from "./contests/views.ts";
import type * as Exchange from "./exchange/exchange-view.ts";
import { initiativeView, surpriseView } from "./group-views.ts";
import { bargainView } from "./offers/bargain-view.ts";
import { callView } from "./offers/call-view.ts";
import { compelView } from "./offers/compel-view.ts";
import { questionView } from "./offers/question-view.ts";

let contests: typeof Contests | undefined;
let exchange: typeof Exchange | undefined;

/** Fetches the code that draws this card, if it is an exchange, a contest or a challenge. Many sessions have none. */
export async function loadCardView(type: string): Promise<void> {
  if (type === "exchange" && !exchange)
    [exchange] = await Promise.all([import("./exchange/exchange-view.ts"), loadCommands("exchanges")]);
  else if ((type === "contest" || type === "challenge") && !contests)
    [contests] = await Promise.all([import("./contests/views.ts"), loadCommands("contests")]);
  else return;
  redrawSoon();
}

function viewOf(viewer: Viewer, card: Card): object | undefined {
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
      return contests?.contestView(viewer, card);
    case "challenge":
      return contests?.challengeView(viewer, card);
    case "exchange":
      return exchange?.exchangeView(viewer, card);
  }
}

function draw(viewer: Viewer, card: Card): AnyObject {
  const { ref, open, type } = card;
  if (!seesCard(viewer.user, card)) return { ref, notice: say("Card.private") };
  try {
    const view = viewOf(viewer, card);
    if (view) return { ref, open, type, partial: `fourfold/cards/${type}`, view };
    void loadCardView(type);
    return { ref, notice: say("Card.loading") };
  } catch (error) {
    console.warn("Fourfold |", error);
    return { ref, notice: say("Card.damaged") };
  }
}

/** A card is often on screen more than once. Each viewer has its own copy of it, so that can be the key. */
const drawn = new WeakMap<Card, AnyObject>();

/** A card as one viewer sees it, for `templates/cards/card.hbs`. A damaged card says so, and takes nothing else down. */
export function cardView(viewer: Viewer, card: Card): AnyObject {
  const view = drawn.get(card) ?? draw(viewer, card);
  drawn.set(card, view);
  return view;
}
