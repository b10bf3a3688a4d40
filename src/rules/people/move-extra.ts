import { itemRef, type Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import type { Extra } from "./extra.ts";
import { nextSort } from "./person.ts";

/** Moves an extra to another actor. */
export function moveExtra(tx: Tx, extra: Extra, to: Ref, inHand: boolean): void {
  tx.remove(extra);
  tx.create<Extra>({ ...extra, ref: itemRef(to, tx.newId()), sort: nextSort(tx, to), inHand });
}
