import { expect, test } from "vitest";
import { learnLexicon } from "../rules/index.ts";
import { readCheckText } from "./check-text.ts";

test.each([
  ["", {}],
  ["+3", { rating: 3 }],
  ["0 vs 0", { rating: 0, difficulty: 0 }],
  ["−1 VS. -2", { rating: -1, difficulty: -2 }],
  ["vs 4", { difficulty: 4 }],
  ["\u00a0Agility  + Covertly vs 9", { traits: ["Agility + Covertly"], difficulty: 9 }],
  ["Advantage: Keeping watch", { action: "advantage", traits: ["Keeping watch"] }],
  ["Attack dogs", { traits: ["Attack dogs"] }],
  ["Revs", { traits: ["Revs"] }],
])("reads %j", (text, check) => expect(readCheckText(text)).toEqual(check));

test.each(["2 vs", "2 vs hard", "2 vs 3 vs 4", "2.5", "1 + 2", "?"])("refuses %j", (text) =>
  expect(readCheckText(text)).toBeUndefined(),
);

test("an action can be named in any language", () => {
  learnLexicon({ de: { strings: { "Action.overcome": "Überwinden" }, synonyms: {} } });
  expect(readCheckText("überwinden: Athletik vs 2")).toEqual({
    action: "overcome",
    traits: ["Athletik"],
    difficulty: 2,
  });
});
