import type { Tx } from "../engine/tx.ts";
import type { RollCard } from "../entities.ts";
import { recordInitiative } from "../turns/initiative.ts";
import type { Side } from "./side.ts";

/** Carries a changed total to whatever depends on it outside the card. */
export function afterTotalChanged(tx: Tx, card: RollCard, side: Side): void {
  if (card.type === "initiative") recordInitiative(tx, card, side);
}
