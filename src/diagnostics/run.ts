import { say } from "../data/words.ts";
import { batch } from "./batch.ts";
import { chat } from "./chat.ts";
import { type Checks, pause, Skipped } from "./check.ts";
import { combat } from "./combat.ts";
import { data } from "./data.ts";
import { layout } from "./layout.ts";
import { page } from "./page.ts";
import { render } from "./render.ts";
import { sweep } from "./scratch.ts";
import { socket } from "./socket.ts";

/** All that we assume of Foundry. */
const GROUPS: Record<string, Checks> = { batch, socket, data, combat, chat, page, layout, render };

const PATIENCE = 30_000;

export interface Result {
  id: string;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

async function attempt(id: string, check: () => Promise<void> | void): Promise<Result> {
  const timeout = pause(PATIENCE).then(() => new Error(say("Diagnostics.timeout")));
  // Foundry catches what a document throws while it is prepared, and only reports it.
  const caught: unknown[] = [];
  const hook = Hooks.on("error", (...given: unknown[]) => void caught.push(given[1]));
  try {
    const fault = (await Promise.race([check(), timeout])) ?? caught[0];
    if (fault) throw fault;
    return { id, status: "passed", detail: "" };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    return { id, status: error instanceof Skipped ? "skipped" : "failed", detail };
  } finally {
    Hooks.off("error", hook);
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
