import { say } from "../../data/words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.theme": string;
  }
}

/** Each is a set of variables in `styles/base/themes.css`. */
const THEMES = ["cards", "parchment", "starship", "noir"] as const;

const worldTheme = (): string => game.settings.get("fourfold", "theme");

function wearTheme(): void {
  document.documentElement.dataset.ffTheme = worldTheme();
}

export const themesView = () =>
  THEMES.map((key) => ({
    key,
    name: say(`Theme.name.${key}`),
    sample: say(`Theme.sample.${key}`),
    on: key === worldTheme(),
  }));

export function registerTheme(): void {
  game.settings.register("fourfold", "theme", {
    name: "FOURFOLD.Theme.title",
    hint: "FOURFOLD.Theme.hint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(THEMES.map((key) => [key, `FOURFOLD.Theme.name.${key}`])),
    default: "cards",
    onChange: wearTheme,
  });
  Hooks.once("setup", wearTheme);
}
