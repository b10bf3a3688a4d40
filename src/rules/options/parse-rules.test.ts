import { expect, test } from "vitest";
import { parseRules } from "./parse-rules.ts";
import { PRESETS } from "./presets.ts";

function older(rules) {
  const { plainRolls: _a, circumstances: _b, defences: _c, ...options } = rules;
  const { conflictPaysInvokes: _d, opposedMovement: _e, splitMinimum: _f, ...variants } = rules.variants;
  return { ...options, variants };
}

test.each(Object.entries(PRESETS))("%s, saved before its later options existed, is still that preset", (_, rules) => {
  expect(JSON.stringify(parseRules(older(rules)))).toBe(JSON.stringify({ rules }));
});

test("house rules take later options from the nearest preset, and keep those that they have", () => {
  const house = { ...PRESETS.condensed, refresh: 5, order: "rated" };
  expect(parseRules(older(house))).toEqual({ rules: house });
  expect(parseRules({ ...house, plainRolls: false }).rules.plainRolls).toBe(false);
});
