const isData = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isData(value)) return JSON.stringify(value);
  let text = "";
  for (const key of Object.keys(value).toSorted()) text += `${text && ","}${key}:${canonical(value[key])}`;
  return `{${text}}`;
}

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((each, at) => same(each, b[at]));
  if (!isData(a) || !isData(b) || Array.isArray(a) || Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** A deep copy of plain data. It is several times as fast as `structuredClone`, and every draft is one. */
export function copyOf<T>(value: T): T;
export function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  if (!isData(value)) return value;
  const copy = { ...value };
  for (const key in copy) if (isData(copy[key])) copy[key] = copyOf(copy[key]);
  return copy;
}

/** A short digest of plain data, for noticing that it has changed. */
export function fingerprint(value: unknown): string {
  const text = canonical(value);
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

/** The named fields of an entity. */
export function pick(entity: object, fields: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entity).filter(([field]) => fields.includes(field)));
}

/** Sets some fields of a draft. Unlike `Object.assign`, it takes only fields that the draft has, and skips undefined ones. */
export function patch<T extends object>(draft: T, fields: NoInfer<{ [K in keyof T]?: T[K] | undefined }>): T {
  for (const [field, value] of Object.entries(fields)) if (value !== undefined) Reflect.set(draft, field, value);
  return draft;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const hasUniqueKeys = (rows: readonly { key: string }[]): boolean =>
  new Set(rows.map(({ key }) => key)).size === rows.length;
