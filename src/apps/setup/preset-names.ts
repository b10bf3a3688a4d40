import { presets } from "../../rules/index.ts";

/** Both must come from the schema, which fixes the order of their keys. */
export const sameRules = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The preset that these rules are, or undefined for house rules. */
export const presetOf = (rules: unknown): string | undefined =>
  presets.keys().find((name) => sameRules(presets.get(name), rules));
