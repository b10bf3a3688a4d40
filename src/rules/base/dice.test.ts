import fc from "fast-check";
import { expect, it } from "vitest";
import { divide } from "../rolls/index.ts";
import { ownDice, parseFormula } from "./dice-kinds.ts";
import { diceValue, distribution, eachDie, extremeOf, fitsSpec, formulaOf } from "./dice.ts";
import { invokesToSucceed, oddsOf } from "./outcome.ts";

it("knows the exact odds of 4dF and of 2d6 - 7", () => {
  const counts = (kind, ways) =>
    [...distribution({ kind, edge: 0 })].toSorted(([a], [b]) => a - b).map(([, chance]) => Math.round(chance * ways));
  expect(counts("4dF", 81)).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1]);
  expect(counts("2d6", 36)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  const chances = oddsOf({ kind: "4dF", edge: 0 }, -1, "four");
  expect(Object.values(chances).map((chance) => Math.round(chance * 81))).toEqual([50, 16, 14, 1]);
});

it("drops the worst die with Advantage, and the best with Disadvantage", () => {
  const faces = [1, 1, -1, 1, 1];
  expect([1, -1].map((edge) => diceValue({ kind: "4dF", edge, faces }))).toEqual([4, 2]);
  expect([1, -1].map((edge) => extremeOf({ kind: "4dF", edge, faces }))).toEqual([1, 0]);
  expect(diceValue({ kind: "2d6", edge: 1, faces: [6, 1, 4] })).toBe(3);
});

it.each([[[1, 1, 1]], [[1, 1, 1, 2]], [[0, 0, 0, 0.5]], [[0, 0, 0, 0, 0]]])("rejects the Fate faces %j", (faces) => {
  expect(fitsSpec({ kind: "4dF", edge: 0 }, faces)).toBe(false);
});

it("counts the invokes that would bring a success", () => {
  expect([-3, -1, 0, 1].map((shifts) => invokesToSucceed(shifts, "four"))).toEqual([2, 1, 1, 0]);
  expect([-3, -2, 0].map((shifts) => invokesToSucceed(shifts, "passFail"))).toEqual([2, 1, 0]);
});

it("divides a total without making or losing a shift", () => {
  const property = fc.property(
    fc.integer({ min: -9, max: 30 }),
    fc.constantFrom(0, 6),
    fc.integer({ min: 1, max: 9 }),
    (total, zero, count) => {
      const parts = divide(total, zero, Array(count).fill(0));
      expect(parts.reduce((sum, part) => sum + part - zero, zero)).toBe(total);
      expect(Math.max(...parts) - Math.min(...parts)).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(property, { seed: 4 });
});

const odds = (kind, ways, edge = 0) =>
  [...distribution({ kind, edge })]
    .toSorted(([a], [b]) => a - b)
    .map(([value, chance]) => [value, Math.round(chance * ways)]);

it("knows the Toolkit's other dice", () => {
  expect(odds("d6-d6", 36)).toEqual(odds("2d6", 36));
  expect(odds("4d6", 81)).toEqual(odds("4dF", 81));
  expect(odds("3d6", 216)).toEqual([1, 3, 16, 36, 104, 36, 16, 3, 1].map((ways, index) => [index - 4, ways]));
  expect(diceValue({ kind: "d6-d6", edge: 0, faces: [2, 5] })).toBe(-3);
  expect(extremeOf({ kind: "d6-d6", edge: 0, faces: [6, 1] })).toBe(1);
  expect(formulaOf({ kind: ownDice("3dF + d6 − 3"), edge: 1 })).toBe("4df + 1d6");
});

it.each(
  ["3dF + d6", "2d6", "-d4+2dF-1", "d8 − d8 + 2"].flatMap((formula) => [-1, 0, 1].map((edge) => [formula, edge])),
)("has the odds of %s with edge %i that counting every throw gives", (formula, edge) => {
  const spec = { kind: ownDice(formula), edge };
  const throws = eachDie(spec).reduce(
    (all, { worth }) => all.flatMap((some) => [...worth.keys()].map((face) => [...some, face])),
    [[]],
  );
  const counts = new Map();
  for (const value of throws.map((faces) => diceValue({ ...spec, faces })))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(odds(spec.kind, throws.length, edge)).toEqual([...counts].toSorted(([a], [b]) => a - b));
});

it.each(["", "3", "d1", "d21", "11d6", "0d6", "2d6 * 2", "2d6 +", "2d6 7", "4dFkh", "@x"])(
  "does not read %j as dice",
  (text) => {
    expect(parseFormula(text)).toBeUndefined();
  },
);
