import { notify, say } from "../data/words.ts";
import { isData, LIMITS } from "../rules/index.ts";

/** The lines of text that a sheet writes without a command. */
const LINES = ["name", "system.pronouns"];

/** Whether document data has a line over the limit, in which case the user is told. */
export function tooLong(data: object): boolean {
  const rows: unknown = foundry.utils.getProperty(data, "system.rows");
  const lines: unknown[] = [
    ...LINES.map((path) => foundry.utils.getProperty(data, path)),
    ...(Array.isArray(rows) ? rows.filter(isData).flatMap((row) => Object.values(row)) : []),
  ];
  const over = lines.some((line) => typeof line === "string" && line.length > LIMITS.text);
  if (over) notify("warn", say("Refusal.tooLong", { limit: LIMITS.text }));
  return over;
}
