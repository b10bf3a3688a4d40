import { presets, same } from "../../rules/index.ts";

/** The preset that these rules are, or undefined for house rules. */
export const presetOf = (rules: unknown): string | undefined =>
  presets.keys().find((name) => same(presets.get(name), rules));
