import { redrawNow } from "./live.ts";

/** Whether the GM writes hidden. It is one switch for every place that they write in, and outlasts a reload. */
export const WRITE_HIDDEN = "fourfold write hidden";

/** Whether this user throws real dice. The browser remembers it. */
export const REAL_DICE = "fourfold real dice";

/** What this client has opened, chosen or typed in a filter. Keys start with the uuid of what they belong to. */
const state = new Map([
  [WRITE_HIDDEN, sessionStorage.getItem(WRITE_HIDDEN) ?? ""],
  [REAL_DICE, localStorage.getItem(REAL_DICE) ?? ""],
]);

export const readLocal = (key: string): string => state.get(key) ?? "";

export function writeLocal(key: string, value: string): void {
  if (value) state.set(key, value);
  else state.delete(key);
  if (key === WRITE_HIDDEN) sessionStorage.setItem(key, value);
  if (key === REAL_DICE) localStorage.setItem(key, value);
  redrawNow();
}

export function forgetLocal(prefix: string): void {
  for (const key of state.keys()) if (key.startsWith(prefix)) state.delete(key);
}
