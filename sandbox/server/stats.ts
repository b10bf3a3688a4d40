import type { Operation } from "../common/protocol.ts";
import type { Tab } from "./faults.ts";

interface Entry extends Tab {
  /** The size of the request on the wire. */
  bytes: number;
  time: number;
}

export interface WriteEntry extends Entry {
  batch: boolean;
  operations: Operation[];
  /** Why the server refused it, if it did. */
  refusal?: string;
  /** How many of its operations were stored, if the server stopped part way. */
  stored?: number;
}

export interface MessageEntry extends Entry {
  payload: unknown;
}

/** The write requests and system-socket messages that reached the server, oldest first. */
export class Stats {
  writes: WriteEntry[] = [];
  messages: MessageEntry[] = [];

  reset(): void {
    this.writes = [];
    this.messages = [];
  }
}
