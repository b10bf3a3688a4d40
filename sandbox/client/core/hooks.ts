import { type Data, invoke, toError } from "../../common/data.ts";
import { ui } from "../runtime.ts";
import { deprecated } from "./strictness.ts";

interface HookedFunction {
  hook: string;
  id: number;
  fn: unknown;
  once: boolean;
}

const events: Record<string, HookedFunction[]> = {};
let lastId = 0;

function run(entry: HookedFunction, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return invoke(entry.fn, undefined, ...args);
  } catch (error) {
    return Hooks.onError("Hooks.#call", toError(error), { msg: `Error in a "${entry.hook}" hook.`, log: "error" });
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: unknown, { once = false } = {}): number {
    if (hook === "renderChatMessage") deprecated("The renderChatMessage hook", "renderChatMessageHTML");
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: unknown): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, fnOrId: unknown): void {
    const entry = events[hook]?.find(({ fn, id }) => fn === fnOrId || id === fnOrId);
    events[hook] = events[hook]?.filter((other) => other !== entry) ?? [];
  },

  /** Stops at the first handler that returns false. Nothing is awaited. */
  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },

  onError(location: string, error: Error, options: Data & { msg?: string; log?: string; notify?: string } = {}): void {
    const { msg = "", log, notify, ...data } = options;
    const reported = msg ? new Error(`${msg} ${error.message}`, { cause: error }) : error;
    if (log) console[log === "error" ? "error" : "warn"](msg, error);
    if (notify) ui.notifications.notify(msg || error.message, notify, { console: false });
    if (location !== "Hooks.#call") Hooks.callAll("error", location, reported, data);
  },
};

/** Runs a system's callback, so that its failure is logged and stops nothing else. */
export function guarded(location: string, callback: () => void): void {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, toError(error), { msg: `Error in ${location}.`, log: "error" });
  }
}
