// Each limit can be reached, and one more is refused by name. "Quickly" is taken as the budget of a click.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import type { Reading } from "./measure.ts";

const TRIAL = fileURLToPath(new URL("at-limit.ts", import.meta.url));
/** After this many milliseconds a trial is stopped, and fails. */
const PATIENCE = 300_000;

/** `heap` is the cap in MB, and `budget` the milliseconds for reaching the limit. */
const LIMITS = [
  { trial: "aspectText", what: "500 characters in an aspect", heap: 128, budget: 100, says: "500 characters" },
  { trial: "combatants", what: "500 combatants", heap: 128, budget: 1000, says: "500 combatants" },
  { trial: "aspectsInPlay", what: "2,000 aspects in play", heap: 128, budget: 1000, says: /2,?000 aspects/ },
  { trial: "characterFile", what: "a character file of 10 MB", heap: 512, budget: 5000, says: "10 MB" },
  { trial: "worldFile", what: "a world file of 100 MB", heap: 1024, budget: 30_000, says: "100 MB" },
];

export default function measure(): Reading[] {
  return LIMITS.flatMap(({ trial, what, heap, budget, says }) => {
    const args = [...process.execArgv, `--max-old-space-size=${heap}`, TRIAL, trial];
    const { under, over, refusal } = JSON.parse(
      execFileSync(process.execPath, args, { timeout: PATIENCE, encoding: "utf8" }),
    );
    expect(refusal).toMatch(says);
    return [
      { name: `Reaching ${what}, in a heap of ${heap} MB`, value: under, budget, unit: "ms" },
      { name: `Refusing one more than ${what}`, value: over, budget: 100, unit: "ms" },
    ];
  });
}
