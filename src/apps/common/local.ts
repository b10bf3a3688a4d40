import { redrawNow } from "./live.ts";

/** What this client has opened, chosen or typed in a filter. Keys start with the uuid of what they belong to. */
const state = new Map<string, string>();

export const readLocal = (key: string): string => state.get(key) ?? "";

export function writeLocal(key: string, value: string): void {
  if (value) state.set(key, value);
  else state.delete(key);
  redrawNow();
}

export function forgetLocal(prefix: string): void {
  for (const key of state.keys()) if (key.startsWith(prefix)) state.delete(key);
}

/** Whether the GM writes hidden. It is one switch for every place that they write in, and outlasts any window. */
export const WRITE_HIDDEN = "write hidden";
