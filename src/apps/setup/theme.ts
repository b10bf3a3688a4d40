import { say } from "../../data/words.ts";
import { Table } from "../../rules/index.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "fourfold.theme": string;
  }
}

/** Each is a set of variables in `styles/base/themes.css`. */
const THEMES = ["cards", "parchment", "starship", "noir"] as const;

/** What modules call the themes that they have added. */
export const addedThemes = new Table<{ name: string; sample: string }>();

const allThemes = () => [
  ...THEMES.map((key) => ({ key, name: say(`Theme.name.${key}`), sample: say(`Theme.sample.${key}`) })),
  ...addedThemes.keys().map((key) => {
    const { name, sample } = addedThemes.need(key);
    return { key, name: game.i18n.localize(name), sample: game.i18n.localize(sample) };
  }),
];

/** The theme of a module that is switched off stays chosen, and the first stands in for it. */
function worldTheme(): string {
  const chosen = game.settings.get("fourfold", "theme");
  return allThemes().some(({ key }) => key === chosen) ? chosen : THEMES[0];
}

function wearTheme(): void {
  document.documentElement.dataset.ffTheme = worldTheme();
}

export const themesView = () => allThemes().map((theme) => ({ ...theme, on: theme.key === worldTheme() }));

/** The setting waits for `setup`, by when modules have added their themes. */
export function registerTheme(): void {
  Hooks.once("setup", () => {
    game.settings.register("fourfold", "theme", {
      name: "FOURFOLD.Theme.title",
      hint: "FOURFOLD.Theme.hint",
      scope: "world",
      config: true,
      type: String,
      choices: Object.fromEntries(allThemes().map(({ key, name }) => [key, name])),
      default: THEMES[0],
      onChange: wearTheme,
    });
    wearTheme();
  });
}
