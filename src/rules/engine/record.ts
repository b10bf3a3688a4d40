import type { Ref } from "../base/index.ts";

/** One movement of points. */
export interface LedgerLine {
  purse: Ref;
  name: string;
  delta: number;
  /** A key under `FOURFOLD.Cause`. */
  cause: string;
  detail: string;
  /** The aspect or stunt that `detail` names, and the card that it was paid on, or "". */
  source: Ref;
  card: Ref;
  /** Whether `detail` was a secret at the time. */
  secret: boolean;
}

export interface LogRecord {
  id: string;
  /** Counts the world's commands, from 1. */
  seq: number;
  type: string;
  user: string;
  ledger: LedgerLine[];
  undoes: string[];
  /** What it relied on besides what it changed or paid for: a ref, or a ref and some fields, with spaces between. */
  reads: string[];
  /** How often it threw dice. */
  rolls: number;
  /** The command's own fields as JSON, cut short, for telling it in the ledger. */
  input: string;
  /** `Step[]` as JSON, which only an undo parses. */
  steps: string;
}
