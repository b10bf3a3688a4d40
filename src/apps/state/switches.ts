import { readLocal } from "./local.ts";
import type { Switch } from "./viewer.ts";

/** One of several things of which at most one is open or picked. A second click lets it go. */
export const pickSwitch = (key: string, value: string, on = readLocal(key) === value): Switch => ({
  key,
  value: on ? "" : value,
  on,
});

/** A switch that is as `usual` until it is clicked. */
export function flagSwitch(key: string, usual: boolean): Switch {
  const on = readLocal(key) ? readLocal(key) === "on" : usual;
  return { key, value: on ? "off" : "on", on };
}
