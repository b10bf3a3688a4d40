const isData = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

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

function mix(hash: number, next: number): number {
  const stirred = Math.imul(hash ^ next, 0x85ebca6b);
  return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) + 0x9e3779b9;
}

function digest(value: unknown): number {
  let hash = 0;
  if (Array.isArray(value)) for (const each of value) hash = mix(hash + 1, digest(each));
  // A sum does not depend on the order of the keys.
  else if (isData(value)) for (const key in value) hash = (hash + mix(digest(key), mix(0, digest(value[key])))) | 0;
  else {
    const text = String(value);
    for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  }
  return mix(hash, Array.isArray(value) ? 1 : isData(value) ? 2 : typeof value === "string" ? 3 : 4) | 0;
}

/** A short digest of plain data, for noticing that it has changed. */
export const fingerprint = (value: unknown): string => (digest(value) >>> 0).toString(36);

/** The named fields of an entity. */
export function pick(entity: object, fields: readonly string[]): Record<string, unknown> {
  const picked: Record<string, unknown> = {};
  for (const field of Object.keys(entity)) if (fields.includes(field)) picked[field] = Reflect.get(entity, field);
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
