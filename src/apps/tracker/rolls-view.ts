import { type Card, findCard } from "../../rules/index.ts";
import { behaviourOf } from "../cards/behaviour.ts";
import { cardView, foldingView } from "../cards/card-view.ts";
import { wantsWholeCards } from "../cards/folds.ts";
import { awaitsAnswer, cardsInPlay } from "../cards/in-play.ts";
import { lineView } from "../cards/line-view.ts";
import { effectsView, knownEffects } from "../cards/rolls/effects-view.ts";
import { readLocal } from "../state/local.ts";
import type { Switch, Viewer } from "../state/viewer.ts";

/** The most pressing open cards. The others are on the Table and in chat. */
const MOST_CARDS = 3;

/** Holds whether the last click opened a card, which new cards follow, and then the cards that are the other way. */
const OPENED = "tracker cards";

function foldsOf(cards: Card[]): (card: Card) => Switch {
  const [habit, ...others] = readLocal(OPENED).split(" ");
  const isOpen = ({ ref }: Card): boolean => (habit === "open") !== others.includes(ref);
  return (card) => {
    const on = isOpen(card);
    const unlike = cards.filter((each) => each !== card && isOpen(each) === on).map(({ ref }) => ref);
    return { key: OPENED, value: [on ? "shut" : "open", ...unlike].join(" "), on };
  };
}

/** What the newest card did, since it leaves the tracker as it closes, often with an aspect still to name. */
function latestView(viewer: Viewer, alone: boolean) {
  const card = findCard(viewer.world, viewer.lastClosedCard());
  if (!card || card.open || readLocal(`${card.ref} dismissed`)) return undefined;
  const full = viewer.toggle(`${card.ref} full`);
  const told = wantsWholeCards() || awaitsAnswer(viewer, card);
  if (!alone && !told && !full.on) return undefined;
  return {
    line: lineView(viewer, card),
    full,
    card: full.on && cardView(viewer, card),
    effects:
      told && !full.on && "effects" in card && (behaviourOf(card).columns ? effectsView : knownEffects)(viewer, card),
    dismiss: viewer.toggle(`${card.ref} dismissed`),
  };
}

/** A line for each open roll or offer, which opens into its card. */
export function rollsView(viewer: Viewer) {
  const cards = cardsInPlay(viewer)
    .filter(({ urgent }, index) => urgent || index < MOST_CARDS)
    .toSorted((a, b) => Number(b.urgent) - Number(a.urgent) || a.newer - b.newer)
    .map(({ card }) => card);
  const foldOf = foldsOf(cards);
  return {
    cards: cards.map((card) => (wantsWholeCards() ? cardView(viewer, card) : foldingView(viewer, card, foldOf(card)))),
    latest: latestView(viewer, cards.length === 0),
  };
}
