import type { Ref } from "../../base/index.ts";
import { type CardBase, controls, isPrivate, newCard, type Tx } from "../../engine/index.ts";
import { type OutcomeNote, outcomeNote } from "../../model/index.ts";
import type { Check } from "../check/check.ts";

/** A card for `who` to answer. If it comes from a private check, it stays between them and the GM. */
export function newOffer(tx: Tx, who: Ref, check: Check | undefined): CardBase {
  const parties = tx.users().flatMap((user) => (controls(tx, user, who) ? user.id : []));
  return { ...newCard(tx), whisper: check && isPrivate(check) ? parties : [] };
}

/** Records on a check's card what an offer or its aftermath did. */
export function noteOn(tx: Tx, check: Check, kind: string, fields: Partial<OutcomeNote> = {}): void {
  tx.edit(check).effects.push(outcomeNote(kind, { side: check.targets[0]?.side ?? "", ...fields }));
}
