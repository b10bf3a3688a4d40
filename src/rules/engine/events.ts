import type { Ref } from "../base/index.ts";
import type { Change, Tx } from "./tx.ts";

/** What a lower layer tells the higher ones, by name. The file that emits an event adds it. */
export interface Events {
  /** A command has done its own work, and made these changes. An undo emits nothing. */
  commandDone: { changes: Change[] };
  /** The referee hears of one of `all` the changes that were made with no GM online, while `scene` was in play. */
  playedAlone: { change: Change; all: Change[]; scene: Ref };
}

export type Listeners = { [Name in keyof Events]?: (tx: Tx, event: Events[Name]) => void };

/** They are called in this order. `install.ts` fills it. */
export const listeners: Listeners[] = [];

/** Calls the listeners within the running command, so that what they do is previewed and undone with it. */
export function emit<Name extends keyof Events>(tx: Tx, name: Name, event: Events[Name]): void {
  for (const each of listeners) each[name]?.(tx, event);
}
