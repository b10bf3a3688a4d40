import type { Tx } from "../engine/index.ts";
import type { RollCard } from "../model/index.ts";
import { refund } from "./invoke.ts";
import { dropSides } from "./side.ts";
import { withdrawStunt } from "./stunt-use.ts";
import { withdrawSpending } from "./track-use.ts";

/** Takes all that was paid for off a draft, or off some of its sides, and gives it back: the roll never happened. */
export function returnStakes(tx: Tx, card: RollCard, sides?: readonly string[]): void {
  for (const entry of card.entries.filter(({ side }) => sides?.includes(side) ?? true).toReversed()) {
    if (entry.kind === "stunt") withdrawStunt(tx, card, entry);
    withdrawSpending(tx, card, entry);
    if (entry.kind !== "invoke") continue;
    if (entry.cost !== "point" || tx.get(entry.payer)) refund(tx, card, entry);
    card.entries = card.entries.filter((each) => each !== entry);
  }
}

/** Takes sides off a draft before they have come to anything. */
export function withdrawSides(tx: Tx, card: RollCard, ids: readonly string[]): void {
  returnStakes(tx, card, ids);
  dropSides(card, ids);
}
