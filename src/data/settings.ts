import { DEFAULT_RULES, parseRules, type Rules } from "../rules/index.ts";
import { notify, say } from "./words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.rules": string;
    "fourfold.referee": string;
  }

  namespace Hooks {
    interface HookConfig {
      "fourfold.rulesChanged": () => void;
      "fourfold.refereeChanged": (tab: string) => void;
    }
  }
}

export function registerSettings(): void {
  const hidden = { scope: "world", config: false, type: String, default: "" } as const;
  game.settings.register("fourfold", "rules", { ...hidden, onChange: () => Hooks.callAll("fourfold.rulesChanged") });
  game.settings.register("fourfold", "referee", {
    ...hidden,
    onChange: (tab) => Hooks.callAll("fourfold.refereeChanged", tab),
  });
}

function readRules(text: string): Rules {
  if (!text) return DEFAULT_RULES;
  try {
    const parsed = parseRules(JSON.parse(text));
    if ("rules" in parsed) return parsed.rules;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  notify("error", say("Settings.damaged"), true);
  return DEFAULT_RULES;
}

let cached: { text: string; rules: Rules } | undefined;

/** The world's rules. A damaged setting is reported and left as it is, and the default rules stand in. */
export function currentRules(): Rules {
  const text = game.settings.get("fourfold", "rules");
  if (cached?.text !== text) cached = { text, rules: readRules(text) };
  return cached.rules;
}

export async function saveRules(rules: Rules): Promise<void> {
  await game.settings.set("fourfold", "rules", JSON.stringify(rules));
}
