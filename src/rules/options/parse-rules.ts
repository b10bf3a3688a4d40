import * as v from "valibot";
import { same } from "../base/index.ts";
import { type Rules, validateRules } from "./options.ts";
import { DEFAULT_RULES, PRESETS } from "./presets.ts";

/** Options, and then variants, that rules saved by an earlier release lack. */
const LATER = ["plainRolls", "circumstances", "defences"] as const;
const LATER_VARIANTS = ["conflictPaysInvokes", "opposedMovement", "splitMinimum"] as const;

const stored = v.looseObject({ variants: v.looseObject({}) });

const pick = <T, K extends keyof T>(from: T, names: readonly K[]) =>
  Object.fromEntries(names.map((name) => [name, from[name]]));

const settingsOf = ({ variants, ...options }: v.InferOutput<typeof stored>) => ({ ...options, ...variants });

/** An earlier release had no template for a main NPC. */
function withMain(npcs: unknown, { npcs: templates }: Rules): unknown {
  const main = templates.filter(({ key }) => key === "mainNpc");
  const lacks = v.is(v.array(v.object({ key: v.string() })), npcs) && npcs.length > 0 && npcs.length < 20;
  return lacks && !npcs.some(({ key }) => key === "mainNpc") ? [...npcs, ...main] : npcs;
}

/** Gives older rules the options that they lack, from the preset that agrees with most of the rest. */
function withLaterOptions(value: unknown): unknown {
  if (!v.is(stored, value)) return value;
  if (LATER.every((name) => name in value) && LATER_VARIANTS.every((name) => name in value.variants)) return value;
  const own = new Map(Object.entries(settingsOf(value)));
  const likeness = (preset: Rules): number =>
    Object.entries(settingsOf(preset)).filter(([name, setting]) => same(setting, own.get(name))).length;
  const [nearest = DEFAULT_RULES] = Object.values(PRESETS).toSorted((a, b) => likeness(b) - likeness(a));
  return {
    ...pick(nearest, LATER),
    ...value,
    ...(!("plainRolls" in value) && { npcs: withMain(value.npcs, nearest) }),
    variants: { ...pick(nearest.variants, LATER_VARIANTS), ...value.variants },
  };
}

export const parseRules = (value: unknown): ReturnType<typeof validateRules> => validateRules(withLaterOptions(value));
