export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export type Data = Record<string, unknown>;

/** Whether a value has named fields, as a list does not. */
export const isData = (value: unknown): value is Data => isRecord(value) && !Array.isArray(value);

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => same(each, b[at]));
  if (!isRecord(a) || !isRecord(b) || Array.isArray(a) || Array.isArray(b)) return false;
  let keys = 0;
  for (const key in a) {
    if (!same(a[key], b[key])) return false;
    keys++;
  }
  return keys === Object.keys(b).length;
}

/** A deep copy of plain data. It is several times as fast as `structuredClone`, and every draft is one. */
export function copyOf<T>(value: T): T;
export function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const key in value) if (isRecord(value[key])) copy[key] = copyOf(value[key]);
  return copy;
}

/** The named fields of an entity. */
export function pick(entity: object, fields: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  for (const field of fields) if (Object.hasOwn(entity, field)) picked[field] = Reflect.get(entity, field);
  return picked;
}

/** Sets some fields of a draft. Unlike `Object.assign`, it takes only fields that the draft has, and skips undefined ones. */
export function patch<T extends object>(draft: T, fields: NoInfer<{ [K in keyof T]?: T[K] | undefined }>): T {
  for (const [field, value] of Object.entries(fields)) if (value !== undefined) Reflect.set(draft, field, value);
  return draft;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const hasUniqueKeys = (rows: readonly { key: string }[]): boolean =>
  new Set(rows.map(({ key }) => key)).size === rows.length;

/** Works out the value for each key once, and keeps at most `most` of them. */
export function memoised<K, V>(compute: (key: K) => V, most = Infinity): (key: K) => V {
  const values = new Map<K, V>();
  return (key) => {
    const known = values.get(key);
    if (known !== undefined) return known;
    const value = compute(key);
    if (values.size >= most) values.clear();
    values.set(key, value);
    return value;
  };
}

/** Rows by their key, in the order that they came. */
export function grouped<T, K>(rows: Iterable<T>, keyOf: (row: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return groups;
}

export const byId = <T extends { id: string }>(rows: readonly T[]): Map<string, T> =>
  rows.reduce((map, row) => map.set(row.id, row), new Map<string, T>());

/** What `make` gives for each row, where that is anything. It is several times as fast as `flatMap`. */
export function mapDefined<T, R>(rows: readonly T[], make: (row: T) => R | undefined): R[] {
  const made: R[] = [];
  for (const row of rows) {
    const value = make(row);
    if (value !== undefined) made.push(value);
  }
  return made;
}

/** The fields of `after` that are not the same in `before`. */
export function changedFields(before: unknown, after: unknown): string[] {
  const fields: string[] = [];
  if (isRecord(after))
    for (const field in after) if (!isRecord(before) || !same(before[field], after[field])) fields.push(field);
  return fields;
}
