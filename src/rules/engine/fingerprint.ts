function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, inner]) => `${key}:${canonical(inner)}`).join()}}`;
}

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export const same = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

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
