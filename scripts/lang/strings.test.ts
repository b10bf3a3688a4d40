import { Parser } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { CHAPTERS, SECTIONS } from "../../src/apps/house-rules/rule-fields.ts";
import { PICTURES } from "../../src/data/pictures.ts";
import { commands } from "../../src/rules/engine/index.ts";
import {
  ADVERSARY_KEYS,
  circumstanceKey,
  DEFAULT_RULES,
  DISTRACTION_ENDS,
  METHODS,
  OUTCOMES,
  PERIODS,
  placeholdersIn,
  PRESETS,
  readSentence,
  SCORINGS,
  stuntEffects,
  SYMMETRIES,
  TIE_RULES,
  TRACK_SETS,
  trackKinds,
  withTrackSets,
} from "../../src/rules/index.ts";
import { TOLD_NOTES } from "../../src/rules/play/telling.ts";
import { readManifest } from "../build/manifest.ts";
import { ROOT } from "../paths.ts";
import { readAll, readSource } from "./testing.ts";

const flatten = (tree, prefix = ""): [string, string][] =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
const files = readAll("lang/en/*.json").map(([, text]) => JSON.parse(text));
const STRINGS = new Map(files.flatMap(({ FOURFOLD = {} }) => flatten(FOURFOLD)));
const KEYS = [...STRINGS.keys()];
const { uses, literals } = readSource([...new Set(KEYS.map((key) => key.split(".")[0]))]);
const templates = readAll("templates/**/*.hbs");

const written = (folder: string, ...roles: string[]): string[] =>
  literals
    .filter(({ file, role }) => file.startsWith(`src/${folder}`) && (roles.length === 0 || roles.includes(role)))
    .map(({ text }) => text);

const circumstances = [-2, -1, 1, 2].map((circumstance) => circumstanceKey({ circumstance, altering: false }));
const presetNames = (value): string[] =>
  value && typeof value === "object"
    ? [...(value.key ? [value.key] : []), ...Object.values(value).flatMap(presetNames)]
    : [];

const optionsIn = (fields, above = "") =>
  fields.flatMap((field) => [
    { ...field, path: above + field.name },
    ...optionsIn(field.fields ?? [], `${above}${field.name}_`),
  ]);
const options = optionsIn(Object.values(SECTIONS).flat());

/** Commands that only undo others, and so have no line of their own in the ledger. */
const STEPS_BACK = /undo$|\.(back|release|reopen)$/;

/** The members of each family whose variable is a plain string, so that the compiler cannot list them. */
const FAMILIES: Record<string, readonly string[]> = {
  Advice: written("rules/people/advice", "fault", "hint", "note", "key"),
  Cause: written("rules", "cause"),
  Choice: written("rules/actions", "choice"),
  Circumstance: [...circumstances, "altering", "none"],
  "Contest.scoring": SCORINGS,
  "Contest.ties": TIE_RULES,
  Deed: written("rules/turns/budgets", "what"),
  "Diagnostics.needs": written("diagnostics", "skip"),
  Did: written("rules", "what"),
  Effect: written("rules", "effect", "noteOn").filter((kind) => kind !== "text"),
  "Exchange.hint": [...METHODS, ...SYMMETRIES, ...TIE_RULES],
  "Exchange.option": Object.keys(DEFAULT_RULES.exchange),
  "Exchange.value": [...METHODS, ...SYMMETRIES, ...TIE_RULES],
  History: commands.keys().filter((type) => !STEPS_BACK.test(type)),
  "History.note": TOLD_NOTES,
  "Import.Error": written("", "ImportError"),
  "Import.Remark": written("importers", "remark"),
  Invalid: written("apps/house-rules/known-rows", "key").filter(Boolean),
  Name: [
    ...presetNames([PRESETS, Object.keys(TRACK_SETS).map((key) => withTrackSets(PRESETS.core, key))]),
    ...ADVERSARY_KEYS,
  ],
  News: [...written("rules", "kind").filter((kind) => STRINGS.has(`News.${kind}`)), ...DISTRACTION_ENDS],
  Option: options.map(({ path }) => path),
  Period: PERIODS,
  Picture: Object.values(PICTURES).flat(),
  Preset: Object.keys(PRESETS).flatMap((key) => [`${key}.name`, `${key}.about`]),
  "Rules.chapter": Object.keys(CHAPTERS),
  "Rules.file": written("apps/house-rules/rules-file", "fault"),
  "Rules.section": Object.keys(SECTIONS),
  "Stunt.does": stuntEffects.keys(),
  "Stunt.effect": stuntEffects.keys(),
  TrackKind: trackKinds.keys(),
  TrackSet: Object.keys(TRACK_SETS).flatMap((key) => [`${key}.name`, `${key}.about`]),
  Until: ["exhausted", "hungry", "cornered", "beholden", "wealth"],
  Value: options.flatMap(({ name, choices = [] }) => choices.map((choice) => `${name}.${choice}`)),
};

/** Groups with members that reach `say` through a helper. Each must at least be spelled out in this part of the source. */
const SPELLED: Record<string, string> = {
  Choice: "rules",
  Contest: "apps/cards/contests",
  Diagnostics: "diagnostics",
  Effect: "rules",
  Field: "",
  Habits: "integrations/keybindings",

  Invalid: "rules/options",
  Refusal: "",
  Rules: "apps/house-rules/rule-fields",
};

/** Problems that are named by the schema library, after the check that failed. */
const SCHEMA_CHECKS = ["number", "integer", "min_value", "max_value", "gt_value", "max_length", "non_empty"];

/** Values that a variable's type allows, but that its guard keeps from being asked for. */
const GUARDED = /\.$|^Block\.against\.block$/;

const asked = new Set([
  ...SCHEMA_CHECKS.map((name) => `Invalid.${name}`),
  ...uses.flatMap(({ keys }) => keys).filter((key) => !key.includes("*") && !GUARDED.test(key)),
  ...Object.entries(FAMILIES).flatMap(([family, members]) =>
    members.filter(Boolean).map((name) => `${family}.${name}`),
  ),
]);

describe("the English strings", () => {
  it("include every key that is asked for", () => {
    expect(asked.size).toBeGreaterThan(500);
    const isGroup = (key) => KEYS.some((each) => each.startsWith(`${key}.`));
    expect([...asked].filter((key) => !STRINGS.has(key) && !isGroup(key))).toEqual([]);
  });

  it("are all used", () => {
    const spelled = (key: string): boolean => {
      const [group, ...rest] = key.split(".");
      if (group === "History") return asked.has(key.replace(/\.[^.]+$/, ""));
      return group in SPELLED && written(SPELLED[group]).some((text) => text.replace(/\..*/, "") === rest.at(-1));
    };
    expect(KEYS.filter((key) => !asked.has(key) && !spelled(key))).toEqual([]);
  });

  it("have no placeholder that a use leaves unfilled", () => {
    const gaps = uses.flatMap(({ file, keys, given }) =>
      keys.flatMap((key) =>
        placeholdersIn(readSentence(STRINGS.get(key) ?? ""))
          .filter((name) => given && !given.includes(name))
          .map((name) => `${file}: {${name}} in ${key}`),
      ),
    );
    expect(gaps).toEqual([]);
  });

  it("name every subtype", () => {
    const subtypes = Object.entries(readManifest(ROOT).documentTypes).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `${name}.${type}`),
    );
    const named = files.flatMap(({ TYPES = {} }) => flatten(TYPES).map(([key]) => key));
    expect(named.toSorted()).toEqual(subtypes.toSorted());
  });
});

describe("outside lang/", () => {
  it("no template has words of its own", () => {
    const words = templates.flatMap(([file, source]) => {
      const shown: string[] = [];
      new Parser({
        ontext: (text) => shown.push(text),
        onattribute: (name, value) =>
          /^(aria-(label|description)|placeholder|alt|title|data-tooltip)/.test(name) && shown.push(value),
      }).end(source.replaceAll(/{{!--.*?--}}|{{.*?}}}?/gs, ""));
      const passed = [...source.matchAll(/\b(?:label|hint|tip|prompt)="([^"{]+)"/g)].map(([, text]) => text);
      return [...shown, ...passed].filter((text) => /\p{L}/u.test(text)).map((text) => `${file}: ${text.trim()}`);
    });
    expect(words).toEqual([]);
  });

  it("the source has no sentence, except for developers and to recognise other tools' files", () => {
    const sentences = literals.filter(
      ({ file, text, role }) =>
        /^[A-Z][a-z]* [a-z]/.test(text) &&
        !/Error$|^(warn|error)$/.test(role) &&
        !file.startsWith("src/importers/formats/"),
    );
    expect(sentences).toEqual([]);
  });

  it("every class in the styles is used", () => {
    const markup = [...templates, ...readAll("src/**/*.ts")].map(([, text]) => text).join("\n");
    const whole = new Set(markup.match(/ff-[a-z-]*[a-z]\b(?!-)/g));
    // A class such as `ff-tone-{{tone}}` is used if the source spells out a value that would complete it.
    const stems = [...new Set(markup.match(/ff-[a-z-]*(?=\$?{)/g))];
    const values = new Set([...written(""), "0", "1", "2", "3", "4", ...OUTCOMES]);
    const built = (name: string): boolean =>
      stems.some((stem) => name.startsWith(stem) && values.has(name.slice(stem.length).replace(/-(card|link)$/, "")));
    const styled = new Set(readAll("styles/**/*.css").flatMap(([, text]) => text.match(/(?<=\.)ff-[\w-]+/g) ?? []));
    expect([...styled].filter((name) => !whole.has(name) && !built(name))).toEqual([]);
  });
});
