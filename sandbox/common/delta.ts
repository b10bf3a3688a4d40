import { asData, asRecords, type Data } from "./data.ts";
import { EMBEDDED } from "./hierarchy.ts";
import { applyChanges, deepClone } from "./objects.ts";
import { reviveOperators } from "./operators.ts";
import type { Operation } from "./protocol.ts";

/** Applies an operation to a list of embedded documents. Untouched entries keep their identity. */
export function applyToList(list: Data[], { action, entries }: Operation): Data[] {
  const touched = new Map<unknown, Data[]>();
  for (const entry of entries) touched.set(entry._id, [...(touched.get(entry._id) ?? []), entry]);
  const others = list.filter((entry) => !touched.has(entry._id));
  if (action === "create") return [...others, ...deepClone(entries)];
  if (action === "delete") return others;
  return list.map((entry) => (touched.get(entry._id) ?? []).map(reviveOperators).reduce(applyChanges, entry));
}

function mergeItems(base: Data, delta: Data, field = "items"): Data[] {
  const items = new Map([...asRecords(base[field]), ...asRecords(delta[field])].map((item) => [item._id, item]));
  return [...items.values()].filter((item) => !item._tombstone);
}

/** The source of an unlinked token's actor. A key deleted from the delta shows the base actor's value again. */
export function mergeDelta(base: Data, delta: Data): Data {
  const { name, img, type, system, ownership, flags } = delta;
  const overrides = Object.entries({ name, img, type, system, ownership, flags }).filter(([, value]) => value);
  return {
    ...applyChanges(base, Object.fromEntries(overrides)),
    items: mergeItems(base, delta),
    effects: mergeItems(base, delta, "effects"),
  };
}

/** The delta's own items, given all that the token's actor now has: those that differ, and tombstones. */
function ownItems(base: Data, items: Data[], field = "items"): Data[] {
  const inherited = new Set(asRecords(base[field]));
  const ids = new Set(items.map((item) => item._id));
  const gone = [...inherited].filter((item) => !ids.has(item._id));
  return [...items.filter((item) => !inherited.has(item)), ...gone.map(({ _id }) => ({ _id, _tombstone: true }))];
}

/** Applies an operation on an unlinked token's actor, or on that actor's items or effects, to the token's delta. */
export function applyToDelta(base: Data, delta: Data, operation: Operation): Data {
  const field = EMBEDDED.Actor?.[operation.documentName];
  if (field)
    return { ...delta, [field]: ownItems(base, applyToList(mergeItems(base, delta, field), operation), field) };
  return operation.entries.reduce((current, entry) => {
    const { _id, _stats, items, ...changes } = reviveOperators(entry);
    const next = applyChanges(current, changes);
    return items ? { ...next, items: ownItems(base, asRecords(items)) } : next;
  }, asData(delta));
}
