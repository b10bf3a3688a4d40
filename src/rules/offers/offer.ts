import type { Check } from "../check/check.ts";
import { isPrivate, newCard, type CardBase } from "../engine/card.ts";
import type { Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { controls } from "../engine/world.ts";
import { effect, type Effect } from "../rolls/effect.ts";

/** A card for `who` to answer. If it comes from a private check, it stays between them and the GM. */
export function newOffer(tx: Tx, summary: string, who: Ref, check: Check | undefined): CardBase {
  const parties = tx.users().flatMap((user) => (controls(tx, user, who) ? [user.id] : []));
  return { ...newCard(tx, summary), whisper: check && isPrivate(check) ? parties : [] };
}

/** Records on a check's card what an offer or its aftermath did. */
export function noteOn(tx: Tx, check: Check, kind: string, fields: Partial<Effect> = {}): void {
  tx.edit(check).effects.push(effect(kind, { side: check.targets[0]?.side ?? "", ...fields }));
}
