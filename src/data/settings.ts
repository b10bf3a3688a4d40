import { DEFAULT_RULES, isData, parseRules, type Reason, type Rules } from "../rules/index.ts";
import { SCHEMA_VERSION } from "./fields.ts";
import { type Format, formatStatus, parseFormat } from "./migrations/format.ts";
import { MIGRATIONS } from "./migrations/list.ts";
import { upgrade } from "./migrations/upgrade.ts";
import { notify, say } from "./words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.rules": string;
    "fourfold.referee": string;
    "fourfold.intent": object;
    "fourfold.format": string;
  }

  namespace Hooks {
    interface HookConfig {
      "fourfold.rulesChanged": () => void;
      "fourfold.formatChanged": () => void;
      "fourfold.refereeChanged": (tab: string) => void;
    }
  }
}

export function registerSettings(): void {
  const hidden = { scope: "world", config: false, type: String, default: "" } as const;
  game.settings.register("fourfold", "rules", { ...hidden, onChange: () => Hooks.callAll("fourfold.rulesChanged") });
  game.settings.register("fourfold", "format", { ...hidden, onChange: () => Hooks.callAll("fourfold.formatChanged") });
  game.settings.register("fourfold", "intent", { scope: "world", config: false, default: {} });
  game.settings.register("fourfold", "referee", {
    ...hidden,
    onChange: (tab) => Hooks.callAll("fourfold.refereeChanged", tab),
  });
}

export const worldFormat = (): Format => parseFormat(game.settings.get("fourfold", "format"));

export async function saveFormat(format: Format): Promise<void> {
  await game.settings.set("fourfold", "format", JSON.stringify(format));
}

/** Why nothing may be played or edited, if the world is stored in another format than ours. */
export function whyClosed(): Reason | undefined {
  const status = formatStatus(worldFormat(), SCHEMA_VERSION);
  return status === "current" ? undefined : { key: status === "newer" ? "worldNewer" : "worldOlder", data: {} };
}

export function readRules(text: string): Rules | undefined {
  try {
    const stored: unknown = JSON.parse(text);
    if (!isData(stored)) return undefined;
    const { version: _, ...options } = upgrade(MIGRATIONS, "rules", stored);
    const parsed = parseRules(options);
    return "rules" in parsed ? parsed.rules : undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) console.error("Fourfold |", error);
    return undefined;
  }
}

let cached: { text: string; rules: Rules } | undefined;

/** The world's rules. A damaged setting is reported and left as it is, and the default rules stand in. */
export function currentRules(): Rules {
  const text = game.settings.get("fourfold", "rules");
  if (cached?.text === text) return cached.rules;
  const rules = text ? readRules(text) : DEFAULT_RULES;
  if (!rules && !whyClosed()) notify("error", say("Settings.damaged"), true);
  cached = { text, rules: rules ?? DEFAULT_RULES };
  return cached.rules;
}

export const rulesChosen = (): boolean => game.settings.get("fourfold", "rules") !== "";

export const rulesText = (rules: Rules): string => JSON.stringify({ version: SCHEMA_VERSION, ...rules });

/** For a migration: stores the rules in the current format, unless there are none that can be read. */
export async function resaveRules(): Promise<void> {
  const rules = readRules(game.settings.get("fourfold", "rules"));
  if (rules) await game.settings.set("fourfold", "rules", rulesText(rules));
}
