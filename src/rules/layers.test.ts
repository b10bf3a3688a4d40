import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import "./install.ts";
import { cardKinds } from "./model/index.ts";

test("no layer below the cards names a kind of card", () => {
  const naming = new RegExp(
    `(find|need|Of|isType)\\([^)]*"(${cardKinds.keys().join("|")})"|type [!=]== "(${cardKinds.keys().join("|")})"`,
  );
  const files = globSync("src/rules/*/**/*.ts", { ignore: ["**/{cards,play}/**", "**/*.test.ts", "**/testing.ts"] });
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => naming.test(readFileSync(file, "utf8")))).toEqual([]);
});

test("each kind of card has a view and a template", () => {
  const lacking = (type) => globSync([`src/apps/cards/**/${type}-card.ts`, `templates/cards/${type}.hbs`]).length !== 2;
  expect(cardKinds.keys().filter(lacking)).toEqual([]);
});

test("no view names a kind of card, outside the kind's own files", () => {
  const naming = new RegExp(`card\\??\\.type [!=]== "(${cardKinds.keys().join("|")})"`);
  const files = globSync("src/apps/**/*.ts", { ignore: ["**/*-card.ts"] });
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => naming.test(readFileSync(file, "utf8")))).toEqual([]);
});
