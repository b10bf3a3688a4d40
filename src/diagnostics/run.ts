import { say } from "../data/words.ts";
import { batch } from "./batch.ts";
import { chat } from "./chat.ts";
import { pause, Skipped, type Checks } from "./check.ts";
import { combat } from "./combat.ts";
import { data } from "./data.ts";
import { page } from "./page.ts";
import { render } from "./render.ts";
import { sweep } from "./scratch.ts";
import { socket } from "./socket.ts";

/** All that we assume of Foundry. */
const GROUPS: Record<string, Checks> = { batch, socket, data, combat, chat, page, render };

const PATIENCE = 30_000;

export interface Result {
  id: string;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

async function attempt(id: string, check: () => Promise<void> | void): Promise<Result> {
  const timeout = pause(PATIENCE).then(() => new Error(say("Diagnostics.timeout")));
  try {
    const late = await Promise.race([check(), timeout]);
    if (late) throw late;
    return { id, status: "passed", detail: "" };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    return { id, status: error instanceof Skipped ? "skipped" : "failed", detail };
  }
}

/** Runs every check, and clears away what each has made, whatever became of it. */
export async function* runChecks(): AsyncGenerator<Result> {
  for (const [group, checks] of Object.entries(GROUPS)) {
    for (const [name, check] of Object.entries(checks)) {
      const result = await attempt(`${group}.${name}`, check);
      // What cannot be removed now is tried again, and reported, at the end.
      await attempt("tidy", sweep);
      yield result;
    }
  }
  yield attempt("tidy", sweep);
}
