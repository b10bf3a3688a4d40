import { expect, test } from "vitest";
import { asBlank, asNoun, listIn, speaker } from "./sentences.ts";

const saying = (language, text) => (data) => speaker(language, () => text)("key", data);

test("Polish counts in three forms, each of which may hold other placeholders", () => {
  const say = saying("pl", "{name}: {count, plural, one {# punkt} few {# punkty dla {to}} many {# punktów}}.");
  expect([1, 2, 5, 12, 22, 0, "−3"].map((count) => say({ name: "A", to: "B", count }))).toEqual([
    "A: 1 punkt.",
    "A: 2 punkty dla B.",
    "A: 5 punktów.",
    "A: 12 punktów.",
    "A: 22 punkty dla B.",
    "A: 0 punktów.",
    "A: −3 punkty dla B.",
  ]);
});

test("zero is singular in French alone, and an English string still serves a Polish reader", () => {
  const text = "{n, plural, one {# point} other {# points}}";
  expect(["fr", "en", "pl"].map((code) => saying(code, text)({ n: 0 }))).toEqual(["0 point", "0 points", "0 points"]);
});

test("a user's braces stay as typed", () => {
  expect(saying("en", "{name} and {other}")({ name: "{other} #", other: "$&" })).toBe("{other} # and $&");
});

test("lists and nouns follow the language", () => {
  const [english, german] = ["en", "de"].map((code) => speaker(code, () => ""));
  expect([english, german].map((say) => listIn(say, ["A", "B", "C"]))).toEqual(["A, B, C", "A, B und C"]);
  expect([english, german].map((say) => asNoun(say, "Stress"))).toEqual(["stress", "Stress"]);
});

test.each([
  [1, "Move {amount:1} zone."],
  [2, "Move {amount:2} zones."],
])("a blank that holds %i stays open, in its plural form", (amount, text) => {
  const speak = speaker("en", () => "Move {amount, plural, one {# zone} other {# zones}}.");
  expect(speak("move", { amount: asBlank("amount", amount) })).toBe(text);
});
