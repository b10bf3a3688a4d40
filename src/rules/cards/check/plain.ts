import type { Ref } from "../../base/index.ts";
import { openCardsOf, type Tx } from "../../engine/index.ts";
import { hasRolled } from "../../model/index.ts";
import { closeCard } from "../../rolls/index.ts";
import { actorOf, type Check, isPlain } from "./check.ts";

/** Closes the plain rolls that this user made for someone who now rolls again. One on hold stays. */
export function closePlainRolls(tx: Tx, { card, who }: { card: Ref; who: Ref }): void {
  for (const check of openCardsOf(tx, "check")) {
    if (!isPlain(check) || check.ref === card || check.author !== tx.user.id || check.holds.length > 0) continue;
    if (actorOf(check).who === who && hasRolled(actorOf(check))) closeCard(tx, check);
  }
}

/** The difficulties to judge a plain roll by: the ladder's zero and the steps above it. */
export const judgingSteps = ({ zero }: Check): number[] => Array.from({ length: 8 }, (_, step) => zero + step);
