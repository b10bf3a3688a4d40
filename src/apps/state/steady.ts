const MOST_LISTS = 200;
const lists = new Map<string, string[]>();

/**
 * Fixed places for a list of controls. Returns every id that this client has shown under `key`, in the order in which
 * they first came, so a view draws one that has gone as spent. Keys start with the uuid of what they belong to.
 */
export function steady(key: string, ids: readonly string[]): string[] {
  const places = [...new Set([...(lists.get(key) ?? []), ...ids])];
  lists.delete(key);
  lists.set(key, places);
  if (lists.size > MOST_LISTS) lists.delete(lists.keys().next().value ?? "");
  return places;
}
