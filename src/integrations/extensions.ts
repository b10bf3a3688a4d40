import * as v from "valibot";
import { addedPresets } from "../apps/house-rules/preset-names.ts";
import { addedThemes } from "../apps/setup/theme.ts";
import { moduleEffect, moduleEffectSchema, parseRules, presets, stuntEffects } from "../rules/index.ts";

// What modules add. A mistake is the module's author's, so it throws, and adds nothing.

let open = true;

/** From here on the world is being read, so every client must already have the same. */
export function closeExtensions(): void {
  open = false;
}

function accepted<S extends v.GenericSchema>(key: unknown, schema: S, given: unknown): v.InferOutput<S> {
  if (!open) throw new Error(`Fourfold | ${String(key)} must be added during init.`);
  if (typeof key !== "string" || !/^[\w-]+\.[\w-]+$/.test(key))
    throw new Error(`Fourfold | The key ${String(key)} is not a module's id, a dot and a name.`);
  const parsed = v.safeParse(schema, given);
  if (!parsed.success) throw new Error(`Fourfold | ${key}: ${v.summarize(parsed.issues)}`);
  return parsed.output;
}

const words = v.pipe(v.string(), v.nonEmpty());

const presetSchema = v.strictObject({
  name: words,
  about: words,
  from: v.string(),
  rules: v.record(v.string(), v.unknown()),
});

export function addPreset(key: string, given: unknown): void {
  const { from, rules, ...named } = accepted(key, presetSchema, given);
  const base = presets.get(from);
  if (!base) throw new Error(`Fourfold | ${key}: There is no preset ${from}.`);
  const parsed = parseRules({ ...base, ...rules });
  const unknown = Object.keys(rules).filter((option) => !(option in base));
  const faults = [
    ...unknown,
    ...("problems" in parsed ? parsed.problems.map((each) => `${each.path} (${each.key})`) : []),
  ];
  if ("problems" in parsed || faults.length > 0)
    throw new Error(`Fourfold | ${key}: These options are not valid: ${faults.join(", ")}.`);
  presets.add(key, parsed.rules);
  addedPresets.add(key, named);
}

const themeSchema = v.strictObject({
  name: words,
  sample: words,
  variables: v.record(v.pipe(v.string(), v.regex(/^--ff-[\w-]+$/)), v.string()),
});

export function addTheme(key: string, given: unknown): void {
  const { variables, ...named } = accepted(key, themeSchema, given);
  addedThemes.add(key, named);
  const sheet = document.createElement("style");
  // The browser's own parser keeps each value inside its declaration.
  const { style } = document.createElement("div");
  for (const [name, value] of Object.entries(variables)) style.setProperty(name, value);
  sheet.textContent = `[data-ff-theme="${key}"] { ${style.cssText} }`;
  document.head.append(sheet);
}

export function addStuntEffect(key: string, given: unknown): void {
  const report = (error: unknown): void => console.error(`Fourfold | ${key}`, error);
  stuntEffects.add(key, moduleEffect(accepted(key, moduleEffectSchema, given), report));
}
