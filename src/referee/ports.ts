import type { Change, LogRecord, Say, World } from "../rules/index.ts";
import type { Packet } from "./packets.ts";

export interface Store {
  /** The state as it is now. */
  read: () => World;
  /** Writes all the changes and the record, or nothing. Resolves whether they landed. */
  commit: (changes: readonly Change[], record: LogRecord | undefined) => Promise<boolean>;
  mayWrite: (changes: readonly Change[]) => boolean;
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
  /** The id of the active GM, or "". */
  activeGm: () => string;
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
  /** How long a GM's other tab lets a resend go unanswered before it claims the seat. */
  patience: 2500,
  /** How long a new referee waits for its predecessor's writes, unless that tab says it has finished. */
  handover: 3500,
};
