import { say } from "../../data/words.ts";
import { presets, same, Table } from "../../rules/index.ts";

/** The preset that these rules are, or undefined for house rules. */
export const presetOf = (rules: unknown): string | undefined =>
  presets.keys().find((name) => same(presets.get(name), rules));

/** What modules call the presets that they have added. */
export const addedPresets = new Table<{ name: string; about: string }>();

export function presetWords(key: string): { name: string; about: string } {
  const added = addedPresets.get(key);
  return added
    ? { name: game.i18n.localize(added.name), about: game.i18n.localize(added.about) }
    : { name: say(`Preset.${key}.name`), about: say(`Preset.${key}.about`) };
}
