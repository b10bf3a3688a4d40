import { say } from "../data/words.ts";

/** Checks by name. Each throws if what we assume of Foundry is untrue, and `Diagnostics.<group>.<name>` says what that is. */
export type Checks = Record<string, () => Promise<void> | void>;

export class Skipped extends Error {}

export function skip(reason: string): never {
  throw new Skipped(say(`Diagnostics.needs.${reason}`));
}

/** The values go into a report that is meant to be shared, so never compare anything of the game's own. */
export function same(actual: unknown, expected: unknown): void {
  const [found, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (found !== wanted) throw new Error(say("Diagnostics.differs", { found, wanted }));
}

export const pause = async (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits up to five seconds for something to turn up. */
export async function until<T>(find: () => T | null | undefined | false): Promise<T> {
  for (let tries = 0; tries < 100; tries++) {
    const found = find();
    if (found) return found;
    await pause(50);
  }
  throw new Error(say("Diagnostics.timeout"));
}
