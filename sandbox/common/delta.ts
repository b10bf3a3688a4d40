import { asData, asRecords, type Data } from "./data.ts";
import { applyChanges, deepClone } from "./objects.ts";
import { reviveOperators } from "./operators.ts";
import type { Operation } from "./protocol.ts";

/** Applies an operation to a list of embedded documents. Untouched entries keep their identity. */
export function applyToList(list: Data[], { action, entries }: Operation): Data[] {
  if (action === "create") return [...list, ...deepClone(entries)];
  const touched = new Map<unknown, Data[]>();
  for (const entry of entries) touched.set(entry._id, [...(touched.get(entry._id) ?? []), entry]);
  if (action === "delete") return list.filter((entry) => !touched.has(entry._id));
  return list.map((entry) => (touched.get(entry._id) ?? []).map(reviveOperators).reduce(applyChanges, entry));
}

function mergeItems(base: Data, delta: Data): Data[] {
  const items = new Map([...asRecords(base.items), ...asRecords(delta.items)].map((item) => [item._id, item]));
  return [...items.values()].filter((item) => !item._tombstone);
}

/** The source of an unlinked token's actor. A key deleted from the delta shows the base actor's value again. */
export function mergeDelta(base: Data, delta: Data): Data {
  const { name, img, type, system, ownership, flags } = delta;
  const overrides = Object.entries({ name, img, type, system, ownership, flags }).filter(([, value]) => value);
  return { ...applyChanges(base, Object.fromEntries(overrides)), items: mergeItems(base, delta) };
}

/** The delta's own items, given all that the token's actor now has: those that differ, and tombstones. */
function ownItems(base: Data, items: Data[]): Data[] {
  const inherited = new Set(asRecords(base.items));
  const ids = new Set(items.map((item) => item._id));
  const gone = [...inherited].filter((item) => !ids.has(item._id));
  return [...items.filter((item) => !inherited.has(item)), ...gone.map(({ _id }) => ({ _id, _tombstone: true }))];
}

/** Applies an operation on an unlinked token's actor, or on that actor's items, to the token's delta. */
export function applyToDelta(base: Data, delta: Data, operation: Operation): Data {
  if (operation.documentName === "Item") {
    return { ...delta, items: ownItems(base, applyToList(mergeItems(base, delta), operation)) };
  }
  return operation.entries.reduce((current, entry) => {
    const { _id, _stats, items, ...changes } = reviveOperators(entry);
    const next = applyChanges(current, changes);
    return items ? { ...next, items: ownItems(base, asRecords(items)) } : next;
  }, asData(delta));
}
