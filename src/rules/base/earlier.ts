import { mapDefined, pick, same } from "./data.ts";

/** Some fields as they were before a change. A list that was only added to is kept as its length, in `grew`. */
export interface Earlier {
  before?: Record<string, unknown> | undefined;
  grew?: Record<string, number> | undefined;
}

/** `lists` names the fields that may be kept by their length. */
export function noteEarlier(before: Record<string, unknown>, after: Record<string, unknown>, lists: string[]): Earlier {
  const lengths = mapDefined(lists, (field) => {
    const [old, now] = [before[field], after[field]];
    const added = Array.isArray(old) && Array.isArray(now) && old.length > 0 && same(now.slice(0, old.length), old);
    return added ? ([field, old.length] as const) : undefined;
  });
  if (lengths.length === 0) return { before };
  const grew = Object.fromEntries(lengths);
  return {
    before: pick(
      before,
      Object.keys(before).filter((field) => !(field in grew)),
    ),
    grew,
  };
}

/** The earlier values, given the entity as the change left it. */
export function earlierValues(now: object, { before, grew = {} }: Earlier): Record<string, unknown> {
  const lists = Object.entries(pick(now, Object.keys(grew)));
  return {
    ...before,
    ...Object.fromEntries(lists.map(([field, list]) => [field, [list].flat().slice(0, grew[field])])),
  };
}
