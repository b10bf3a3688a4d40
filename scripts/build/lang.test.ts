import { expect, test } from "vitest";
import { mergeStrings } from "./lang.ts";

test("files merge deeply, with dotted keys as nesting", () => {
  const merged = mergeStrings({ a: { F: { Check: { Roll: "" } } }, b: { "F.Check.Pay": "Pay", constructor: "C" } });
  expect(merged).toEqual({ F: { Check: { Roll: "", Pay: "Pay" } }, constructor: "C" });
});

test.each([
  [{ F: { X: "1" } }, { "F.X": "1" }, '"F.X" is defined twice, in a and b'],
  [{ F: { X: "" } }, { F: { X: { Y: "2" } } }, '"F.X" is both a string and a prefix, in a and b'],
  [{ F: { X: { Y: "2" } } }, { F: { X: "1" } }, '"F.X" is both a string and a prefix, in a and b'],
  [{}, { F: { X: ["1"] } }, '"F.X" in b is not a string'],
])("%j and %j are refused", (a, b, message) => {
  expect(() => mergeStrings({ a, b })).toThrow(message);
});
