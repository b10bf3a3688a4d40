import { say } from "../../data/words.ts";
import { seesCard, type Card } from "../../rules/index.ts";
import { redrawSoon } from "../shared/live.ts";
import type { Viewer } from "../shared/viewer.ts";
import { checkView } from "./check/check-view.ts";
import type { otherView } from "./other-views.ts";

let other: typeof otherView | undefined;

/** Fetches the code that draws this card. Only a check's is loaded at start-up. */
export async function loadCardView({ type }: Card): Promise<void> {
  if (type === "check" || other) return;
  other = (await import("./other-views.ts")).otherView;
  redrawSoon();
}

/** A card as one viewer sees it, for `templates/cards/card.hbs`. A damaged card says so, and takes nothing else down. */
export function cardView(viewer: Viewer, card: Card) {
  const { ref, open, type } = card;
  if (!seesCard(viewer.user, card)) return { ref, notice: say("Card.private") };
  try {
    const view = card.type === "check" ? checkView(viewer, card) : other?.(viewer, card);
    if (view) return { ref, open, type, partial: `fourfold/cards/${type}`, view };
    void loadCardView(card);
    return { ref, notice: say("Card.loading") };
  } catch (error) {
    console.warn("Fourfold |", error);
    return { ref, notice: say("Card.damaged") };
  }
}
