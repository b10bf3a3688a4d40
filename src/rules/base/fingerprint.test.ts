import { expect, test } from "vitest";
import { fingerprint, hasPrint, printOf } from "./fingerprint.ts";

test.each([
  [{ entries: [] }, "2zsa4"],
  [{ name: "Wren", points: -1, open: true, hidden: false, rating: null, marked: [0, 2] }, "1eerno4"],
])("the fingerprint of %j is the one that saved worlds hold", (value, print) => {
  expect(fingerprint(value)).toBe(print);
});

test("every print has one length, and is still matched where an earlier format stored it shorter", () => {
  const values = Array.from({ length: 500 }, (_, points) => ({ points }));
  expect(new Set(values.map((value) => printOf(value).length))).toEqual(new Set([7]));
  expect(values.some((value) => fingerprint(value).length < 6)).toBe(true);
  expect(values.every((value) => hasPrint(value, fingerprint(value)) && hasPrint(value, printOf(value)))).toBe(true);
  expect(hasPrint({ points: 1 }, printOf({ points: 2 }))).toBe(false);
});
