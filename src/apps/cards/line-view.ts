import { say } from "../../data/words.ts";
import type { Card } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";
import { behaviourOf } from "./behaviour.ts";
import { needsViewer } from "./in-play.ts";

/** A card in one line, for `templates/cards/line.hbs`: on a tab, in the tracker, or settled in chat. */
export function lineView(viewer: Viewer, card: Card) {
  const { ref } = card;
  try {
    const line = behaviourOf(card).line?.(viewer, card);
    return { ref, text: card.summary, icon: "dice", ...line, needed: needsViewer(viewer, card) };
  } catch {
    return { ref, icon: "triangle-exclamation", text: say("Card.damaged") };
  }
}
