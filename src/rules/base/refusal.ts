import { fingerprint } from "./fingerprint.ts";

/** Values for the placeholders of a string in `lang/`. */
export type Words = Record<string, string | number>;

/** Turns a key under `FOURFOLD` into text, in one user's language. */
export interface Say {
  (key: string, data?: Words): string;
  /** Joins names as that language does. */
  list?: (names: readonly string[]) => string;
  /** Whether its nouns keep their capitals inside a sentence. */
  readonly capitalNouns?: boolean;
}

/** Why a command was refused: a key under `FOURFOLD.Refusal`, and its placeholders. */
export interface Reason {
  key: string;
  data: Words;
  /** If this is a question, the command runs once it lists this in `confirmed`. */
  ask?: string;
  /** Ids of log records, which are told to the reader as `{lines}`. */
  records?: string[];
}

/** It is no `Error`, because every disabled control throws one, and a stack trace would be most of its cost. */
class Refusal {
  readonly reason: Reason;

  constructor(reason: Reason) {
    this.reason = reason;
  }
}

let attempts = 0;

/** Ends the running command, which then changes nothing. Where no command runs, that is a fault. */
export function refuseWith(reason: Reason): never {
  throw attempts > 0 ? new Refusal(reason) : new Error(reason.key);
}

export function refuse(key: string, data: Words = {}): never {
  refuseWith({ key, data });
}

/** Ends the running command with a question, unless its user has said yes to it. `basis` is all that a yes covers. */
export function ask(confirmed: Pick<readonly string[], "includes">, question: Reason, basis: unknown = ""): void {
  const token = fingerprint([question.key, basis]);
  if (!confirmed.includes(token)) refuseWith({ ...question, ask: token });
}

/** Runs `work`, and returns the reason if it refused. */
export function attempt(work: () => void): Reason | undefined {
  attempts++;
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  } finally {
    attempts--;
  }
}
