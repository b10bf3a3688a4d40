import type { Ref } from "../../base/index.ts";
import { openCardsOf, type Tx } from "../../engine/index.ts";
import { hasRolled, totalOf } from "../../model/index.ts";
import { closeCard } from "../../rolls/index.ts";
import { publicName } from "../../sight/index.ts";
import { actorOf, type Check, isPlain } from "./check.ts";

/** Keeps a plain roll's summary up to date, since no outcome will write one. */
export function summarisePlain(tx: Tx, check: Check): void {
  const actor = actorOf(check);
  if (!isPlain(check) || !hasRolled(actor) || check.blind) return;
  check.summary = tx.say("Plain.summary", { name: publicName(tx, actor), total: totalOf(check, actor, check.action) });
}

/** Closes the plain rolls that this user made for someone who now rolls again. One on hold stays. */
export function closePlainRolls(tx: Tx, { card, who }: { card: Ref; who: Ref }): void {
  for (const check of openCardsOf(tx, "check")) {
    if (!isPlain(check) || check.ref === card || check.author !== tx.user.id || check.holds.length > 0) continue;
    if (actorOf(check).who === who && hasRolled(actorOf(check))) closeCard(tx, check);
  }
}

/** The difficulties to judge a plain roll by: the ladder's zero and the steps above it. */
export const judgingSteps = ({ zero }: Check): number[] => Array.from({ length: 8 }, (_, step) => zero + step);
