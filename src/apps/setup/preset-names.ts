import { PRESETS, type Rules } from "../../rules/index.ts";

const BY_NAME = new Map<string, Rules>(Object.entries(PRESETS));

export const PRESET_NAMES = [...BY_NAME.keys()];

export const presetNamed = (name = ""): Rules | undefined => BY_NAME.get(name);

/** Both must come from the schema, which fixes the order of their keys. */
export const sameRules = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The preset that these rules are, or undefined for house rules. */
export const presetOf = (rules: unknown): string | undefined =>
  PRESET_NAMES.find((name) => sameRules(BY_NAME.get(name), rules));
