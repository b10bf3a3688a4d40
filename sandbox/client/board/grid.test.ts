import { expect, test } from "vitest";
import { Grid } from "./grid.ts";

const [from, to] = [
  { x: 50, y: 50 },
  { x: 350, y: 450 },
];

test.each([
  [1, 0, 20],
  [1, 3, 35],
  [1, 4, 25],
  [0, 0, 25],
])("grid type %i with diagonal rule %i measures 3 across and 4 down as %i", (type, diagonals, distance) => {
  expect(new Grid({ type, diagonals, distance: 5 }).measurePath([from, to]).distance).toBe(distance);
});

test.each([2, 3, 4, 5])("on hex grid type %i, a space has 6 neighbours and 12 more two steps away", (type) => {
  const grid = new Grid({ type });
  const spaces = Array.from({ length: 81 }, (_, n) => ({ i: Math.floor(n / 9), j: n % 9 }));
  const steps = spaces.map((space) => grid.measurePath([{ i: 4, j: 4 }, space]).spaces);
  expect([1, 2].map((count) => steps.filter((found) => found === count).length)).toEqual([6, 12]);
  expect(spaces.map((space) => grid.getOffset(grid.getCenterPoint(space)))).toEqual(spaces);
});
