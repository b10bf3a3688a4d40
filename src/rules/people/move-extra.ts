import { idOf, itemRef, parentOf, type Ref } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { aspectsOn, type Item, nextSort } from "../model/index.ts";
import { type Extra, grantedItems } from "./extra.ts";

/** An item and all that hangs on it: what an extra grants, and the consequences in slots among them. */
export function withDependants(tx: Tx, item: Item): Item[] {
  const items = [item, ...grantedItems(tx, item)];
  const ids = new Set(items.map(({ ref }) => idOf(ref)));
  return [
    ...items,
    ...aspectsOn(tx, parentOf(item.ref)).filter(({ slot, ref }) => ids.has(slot) && !ids.has(idOf(ref))),
  ];
}

/** Moves an extra to another actor, with all that it grants. */
export function moveExtra(tx: Tx, extra: Extra, to: Ref, inHand: boolean): void {
  const items = withDependants(tx, extra);
  const ids = new Map(items.map(({ ref }) => [idOf(ref), tx.newId()]));
  for (const item of items) {
    tx.remove(item);
    const moved = tx.create({
      ...item,
      ...relinked(item, ids),
      ref: itemRef(to, ids.get(idOf(item.ref)) ?? ""),
      sort: nextSort(tx, to),
    });

    if (moved.type === "extra") moved.inHand = inHand;
  }
}

const LINKS = new Set([
  "grantedBy",
  "slot",
  "follows",
  "trait",
  "instead",
  "track",
  "marked",
  "clear",
  "marks",
  "pool",
]);

/** The fields of an item's data that name other items of its actor, with those items' new ids. */
export function relinked(data: object, ids: ReadonlyMap<string, string>): object {
  return Object.fromEntries(
    Object.entries(data).flatMap(([field, value]: [string, unknown]): [string, unknown][] => {
      if (field === "rows" && Array.isArray(value))
        return [[field, value.map((row: object) => ({ ...row, ...relinked(row, ids) }))]];
      const id = LINKS.has(field) && typeof value === "string" && ids.get(value);
      return id ? [[field, id]] : [];
    }),
  );
}
