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

export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/** Ends the running command, which then changes nothing. */
export function refuse(key: string, data: Words = {}): never {
  throw new Refusal({ key, data });
}

/** Ends the running command with a question, unless its user has said yes to it. `basis` is all that a yes covers. */
export function ask(confirmed: Pick<readonly string[], "includes">, question: Reason, basis: unknown = ""): void {
  const token = fingerprint([question.key, basis]);
  if (!confirmed.includes(token)) throw new Refusal({ ...question, ask: token });
}

/** Runs `work`, and returns the reason if it refused. */
export function attempt(work: () => void): Reason | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
