/** A JSON-like object whose shape is only known at run time. */
export type Data = Record<string, unknown>;

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

/** True for object literals; false for arrays and class instances. */
export function isPlain(value: unknown): value is Data {
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isObject(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asRecords = (value: unknown): Data[] => asList(value).filter(isObject);
export const asNumber = (value: unknown, fallback = 0): number => (typeof value === "number" ? value : fallback);

export function asText(value: unknown, fallback = ""): string {
  if (typeof value === "string") return value;
  return typeof value === "number" || typeof value === "boolean" ? String(value) : fallback;
}

/** What JavaScript's own conversion gives, "[object Object]" included. */
export const stringify: (value: unknown) => string = String;

export const toError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(stringify(thrown)));

/** Calls `callback` if it is a function. */
export function invoke(callback: unknown, self: unknown, ...args: unknown[]): unknown {
  return typeof callback === "function" ? Reflect.apply(callback, self, args) : undefined;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => equals(x, b[i]));
  if (a instanceof Set) return b instanceof Set && a.size === b.size && [...a].every((x) => b.has(x));
  if (!isPlain(a) || !isPlain(b)) return invoke(Reflect.get(a, "equals"), a, b) === true;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && equals(a[key], b[key]));
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}

export const isValidId = (id: unknown): id is string => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
