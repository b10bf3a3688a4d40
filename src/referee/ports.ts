import type { Change, LogRecord, Say, World } from "../rules/index.ts";
import type { Intent } from "./intent.ts";
import type { Packet } from "./packets.ts";

/**
 * What became of a write. After "part" this tab's documents may be false. A "late" one is whole, but was stored after
 * its deadline. Nobody knows of a "lost" one, whose connection was cut.
 */
export type Landing = "whole" | "late" | "part" | "nothing" | "lost";

export interface Store {
  /** The state as it is now. */
  read: () => World;
  /** The world's latest intent. */
  intent: () => Intent | undefined;
  /** Writes the intent, the changes and the record, in that order. `deadline` is by the server's clock. */
  commit: (changes: readonly Change[], record: LogRecord, intent: Intent, deadline: number) => Promise<Landing>;
  /** Writes changes that get no record, and then the intent, if one is given. */
  write: (changes: readonly Change[], intent?: Intent) => Promise<Landing>;
  /** Sees to it that the world has this intent, and not its record. */
  disown: (intent: Intent) => Promise<Landing>;
  /** What this user would write of the changes with no GM, or undefined if they need one. */
  withoutGm: (changes: readonly Change[]) => readonly Change[] | undefined;
  say: Say;
}

/** This tab's connection to the others. */
export interface Link {
  /** This tab's id, and its user's. */
  tab: string;
  user: string;
  /** Sends to every other tab. */
  send: (packet: Packet) => void;
  connected: () => boolean;
  /** The ids of the online users who may hold the seat, the one who should first. */
  gms: () => string[];
  /** The time by the server's clock. */
  now: () => number;
  /** Resolves when this tab has heard all that the server had sent it by now. */
  catchUp: () => Promise<unknown>;
  /** Reloads this tab, whose documents can no longer be trusted. */
  restart: () => void;
  /** Remembers the intent of a write with no GM, through a reload. */
  keep: (intent: Intent | undefined) => void;
  kept: () => Intent | undefined;
  /** The id of the tab that holds the referee's seat, or "". */
  seat: () => string;
  claimSeat: () => Promise<void>;
  /** Reports an error that is ours rather than the user's. */
  report: (error: unknown) => void;
}

/** Milliseconds. */
export const TIMING = {
  resend: 1500,
  /** After this, the user reads "not confirmed". */
  giveUp: 20_000,
  /** After this a request never runs. The rest of `giveUp` is for a write that has just gone out. */
  expiry: 16_000,
  /** An older request may have waited in a frozen tab, ahead of the news that the seat is lost. Less than `handover`. */
  fresh: 1500,
  /** How long a GM's other tab lets a resend go unanswered before it claims the seat. Other GMs wait a resend longer. */
  patience: 2500,
  /** How long a new referee waits for its predecessor's writes, unless that tab says it has finished. */
  handover: 3500,
};
