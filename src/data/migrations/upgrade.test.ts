import { expect, test } from "vitest";
import { parseFormat, formatStatus } from "./format.ts";
import { MIGRATIONS } from "./list.ts";
import { latestVersion, upgrade } from "./upgrade.ts";

const migrations = [
  { to: 2, convert: { "Actor.npc": ({ skill, ...rest }) => ({ ...rest, rating: skill }) } },
  { to: 3, convert: { "Actor.npc": (data) => Object.assign(data, { rating: data.rating * 2 }) } },
];

test("migrations run in order from the data's own version, once, on a copy", () => {
  const [first, second] = [
    { version: 1, skill: 3 },
    { version: 2, rating: 4 },
  ];
  const upgraded = upgrade(migrations, "Actor.npc", first);
  expect(upgraded).toEqual({ version: 3, rating: 6 });
  expect(upgrade(migrations, "Actor.npc", second)).toEqual({ version: 3, rating: 8 });
  expect(upgrade(migrations, "Actor.npc", upgraded)).toBe(upgraded);
  expect(second).toEqual({ version: 2, rating: 4 });
});

test("other subtypes only get the new version", () => {
  expect(upgrade(migrations, "Item.trait", { version: 1, rating: 3 })).toEqual({ version: 3, rating: 3 });
});

test("a partial update and newer data are left alone", () => {
  expect(upgrade(migrations, "Actor.npc", { rating: 3 })).toEqual({ rating: 3 });
  expect(upgrade(migrations, "Actor.npc", { version: 4, rating: 3 })).toEqual({ version: 4, rating: 3 });
});

test("a migration keeps the ledger, and drops the undo steps that hold old shapes", () => {
  const log = { r1: { ledger: [1], steps: "[{}]", undoes: [] }, r2: { ledger: [2], steps: "[{}]", undoes: ["a"] } };
  expect(upgrade(migrations, "Actor.campaign", { version: 1, log }).log).toEqual({
    r1: { ledger: [1], steps: "[]", undoes: [""] },
    r2: { ledger: [2], steps: "[]", undoes: ["a"] },
  });
});

test("migrations are numbered without gaps", () => {
  expect(latestVersion(MIGRATIONS)).toBe(MIGRATIONS.at(-1)?.to ?? 1);
  expect(() => latestVersion(migrations.slice(1))).toThrow("Migration 3 is out of sequence.");
});

test.each([
  ["", "current"],
  [`{"version":2,"begun":2,"tab":"","behind":[]}`, "current"],
  [`{"version":1,"begun":2,"tab":"a","behind":[]}`, "older"],
  [`{"version":2,"begun":3,"tab":"a","behind":[]}`, "newer"],
  [`{"version":"next"}`, "newer"],
  ["{", "newer"],
])("to version 2, a world that records %j is %s", (text, status) => {
  expect(formatStatus(parseFormat(text), 2)).toBe(status);
});
