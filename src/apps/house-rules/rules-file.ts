import { utf8Of } from "../../data/file-text.ts";
import { MIGRATIONS } from "../../data/migrations/list.ts";
import { isData, latestVersion, upgrade } from "../../data/migrations/upgrade.ts";
import { parseRules, type Rules, type RulesProblem, unfenced } from "../../rules/index.ts";

const FORMAT = "fourfold-rules";
const VERSION = latestVersion(MIGRATIONS);
const MOST_BYTES = 10_000_000;

export const rulesFile = (rules: Rules): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...rules }, null, 2)}\n`;

/** The rules in a file, or a key under `FOURFOLD.Rules.file` for why there are none. */
export async function readRulesFile(
  file: Blob,
): Promise<{ rules: Rules } | { fault: string; problems?: RulesProblem[] }> {
  if (file.size > MOST_BYTES) return { fault: "tooLarge" };
  const text = await utf8Of(file);
  if (text === undefined) return { fault: "notText" };
  let data: unknown;
  try {
    data = JSON.parse(unfenced(text));
  } catch {
    return { fault: text.includes(FORMAT) ? "damaged" : "foreign" };
  }
  if (!isData(data) || data.format !== FORMAT) return { fault: "foreign" };
  if (typeof data.version !== "number") return { fault: "damaged" };
  if (data.version > VERSION) return { fault: "newer" };
  const parsed = parseRules(upgrade(MIGRATIONS, "rules", data));
  return "rules" in parsed ? parsed : { fault: "invalid", problems: parsed.problems };
}
