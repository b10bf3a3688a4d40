import { redrawNow } from "./live.ts";

/** Whether the GM writes hidden. It is one switch for every place that they write in, and outlasts a reload. */
export const WRITE_HIDDEN = "fourfold write hidden";

/** Whether this user throws real dice. The browser remembers it. */
export const REAL_DICE = "fourfold real dice";

/** Whom the builder is open on. The keys that start with it outlast a reload. */
export const BUILDER = "fourfold builder";

const lastsInTab = (key: string): boolean => key === WRITE_HIDDEN || key.startsWith(BUILDER);

/** What this client has opened, chosen or typed in a filter. Keys start with the uuid of what they belong to. */
const state = new Map([
  ...Object.keys(sessionStorage)
    .filter(lastsInTab)
    .map((key) => [key, sessionStorage.getItem(key) ?? ""] as const),
  [REAL_DICE, localStorage.getItem(REAL_DICE) ?? ""],
]);

export const readLocal = (key: string): string => state.get(key) ?? "";

export function writeLocal(key: string, value: string): void {
  if (value) state.set(key, value);
  else state.delete(key);
  if (lastsInTab(key)) sessionStorage.setItem(key, value);
  if (key === REAL_DICE) localStorage.setItem(key, value);
  redrawNow();
}

export function forgetLocal(prefix: string): void {
  for (const key of state.keys()) if (key.startsWith(prefix)) state.delete(key);
}
