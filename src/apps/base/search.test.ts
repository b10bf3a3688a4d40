import { expect, test } from "vitest";
import { searchFor } from "./search.ts";

test("a search finds its words in any order, case and accents", () => {
  const texts = ["The Café Roof", "A Loose Coupling", "Smoke on the roof", "Крыша"];
  const found = (search) => texts.filter(searchFor(search));
  expect(found("ROOF cafe")).toEqual(["The Café Roof"]);
  expect(found("oof")).toEqual(["The Café Roof", "Smoke on the roof"]);
  expect(found("крыш")).toEqual(["Крыша"]);
  expect(found("roof coupling")).toEqual([]);
  expect(found(" ")).toEqual(texts);
});
