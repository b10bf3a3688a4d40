import { MIGRATIONS } from "../../data/migrations/list.ts";
import { upgrade } from "../../data/migrations/upgrade.ts";
import { type FileFault, ownFileText, readOwnFile } from "../../data/own-file.ts";
import { parseRules, type Rules, type RulesProblem } from "../../rules/index.ts";

const FORMAT = "fourfold-rules";

export const rulesFile = (rules: Rules): string => ownFileText(FORMAT, rules);

/** The rules in a file, or a key under `FOURFOLD.Rules.file` for why there are none. */
export async function readRulesFile(
  file: Blob,
): Promise<{ rules: Rules } | { fault: FileFault | "invalid"; problems?: RulesProblem[] }> {
  const read = await readOwnFile(FORMAT, file);
  if ("fault" in read) return read;
  const parsed = parseRules(upgrade(MIGRATIONS, "rules", read.data));
  return "rules" in parsed ? parsed : { fault: "invalid", problems: parsed.problems };
}
