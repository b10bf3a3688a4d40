import { expect, test } from "vitest";
import { digestOf, packTextKey } from "../../src/data/pack-texts.ts";
import { mergeStrings, withTexts } from "./lang.ts";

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

test("a pack's document carries the translations of its own texts, apart from the name that the pack lists", () => {
  const german = new Map(
    Object.entries({ Hat: "Hut", Warm: "Warm!", Coat: "Mantel" }).map(([text, own]) => [packTextKey(text), own]),
  );
  const hat = { name: "Hat", system: { description: "<p>Warm</p>" }, flags: { fourfold: { ready: true } } };
  expect(withTexts(hat, new Map([["de", german]])).flags).toEqual({
    fourfold: { ready: true, texts: { de: { [digestOf("Warm")]: "Warm!" } } },
  });
});
