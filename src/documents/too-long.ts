import { notify, say } from "../data/words.ts";
import { LIMITS } from "../rules/index.ts";

/** The lines of text that a sheet writes without a command. */
const LINES = ["name", "system.pronouns", "system.when"];

/** Whether document data has a line over the limit, in which case the user is told. */
export function tooLong(data: object): boolean {
  const over = LINES.some((path) => {
    const line: unknown = foundry.utils.getProperty(data, path);
    return typeof line === "string" && line.length > LIMITS.text;
  });
  if (over) notify("warn", say("Refusal.tooLong", { limit: LIMITS.text }));
  return over;
}
