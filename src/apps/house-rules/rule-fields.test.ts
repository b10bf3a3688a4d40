import { expect, test } from "vitest";
import { PRESETS } from "../../rules/index.ts";
import { say } from "../../rules/testing.ts";
import { Draft } from "./draft.ts";
import { BASICS, CHAPTERS, fieldsAlong, SECTIONS } from "./rule-fields.ts";

const leaves = (value, path = []) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
    : [[path, value]];

test.each(Object.keys(PRESETS))("every option of %s has a labelled field", (preset) => {
  for (const [path, value] of leaves(PRESETS[preset]).filter(([each]) => each.at(-1) !== "key")) {
    const fields = fieldsAlong(path.join("."));
    const names = fields.map(({ name }) => name);
    expect(names).toEqual(path.filter((step) => !/^\d+$/.test(step)));
    expect(say(`Option.${names.join("_")}`)).not.toBe("");
    const { choices, name } = fields.at(-1);
    if (choices) expect(choices.map((choice) => say(`Value.${name}.${choice}`) && choice)).toContain(value);
  }
});

test("every section stands under one heading", () => {
  expect([BASICS, ...Object.values(CHAPTERS).flat()].toSorted()).toEqual(Object.keys(SECTIONS).toSorted());
});

test.each(["traits.0.traits", "aspects", "tracks", "toughness", "consequences", "ladder.rungs", "milestones", "npcs"])(
  "a new row of %s is valid once it has a name",
  (path) => {
    const draft = new Draft(PRESETS.core, (key) => key);
    draft.addRow(path, "fresh");
    const { rules } = draft.check();
    expect(rules).toEqual(draft.value);
  },
);

test.each([
  ["baseDifficulty", "−2", -2],
  ["baseDifficulty", "", ""],
  ["traits.0.cap", " ", null],
  ["traits.0.ratings", "+4, 3 x;", [4, 3, "x"]],
])("%s typed as %j is %j", (path, text, value) => {
  const draft = new Draft(PRESETS.core, (key) => key);
  draft.type(path, text);
  expect(draft.get(path)).toEqual(value);
});
