import { expect, test } from "vitest";
import { PRESETS } from "../../rules/index.ts";
import { STRINGS } from "../../rules/testing.ts";
import { Draft } from "./draft.ts";

const core = () => new Draft(PRESETS.core, (key) => STRINGS.get(`FOURFOLD.Name.${key}`) ?? "");
const SKILLS = "traits.0.traits";

function addSkill(draft, name) {
  const index = draft.list(SKILLS).length;
  draft.addRow(SKILLS, `new${index}`);
  for (let typed = 1; typed <= name.length; typed++) draft.type(`${SKILLS}.${index}.name`, name.slice(0, typed));
  return index;
}

test("a skill that is removed and added again is the same one", () => {
  const draft = core();
  draft.removeRow(SKILLS, 1);
  const index = addSkill(draft, "athlétics ");
  expect(draft.get(`${SKILLS}.${index}.key`)).toBe("athletics");
  draft.type(`${SKILLS}.${index}.name`, "Athletics coaching");
  expect(draft.get(`${SKILLS}.${index}.key`)).toBe(`new${index}`);
});

test("two skills cannot share a name", () => {
  const draft = core();
  const index = addSkill(draft, " FIGHT");
  expect(draft.check()).toEqual({ problems: [{ key: "repeatedName", path: `${SKILLS}.${index}.name` }] });
});

test("undo takes back one edit at a time", () => {
  const draft = core();
  draft.removeRow(SKILLS, 0);
  draft.type("refresh", "5");
  for (const text of ["1", "12"]) draft.type("baseDifficulty", text);
  const state = () => [draft.list(SKILLS).length, draft.get("refresh"), draft.get("baseDifficulty")];
  const steps = [1, 2, 3].map(() => (draft.undo(), state()));
  expect(steps).toEqual([
    [17, 5, 0],
    [17, 3, 0],
    [18, 3, 0],
  ]);
});

test("another GM's save is merged in, and a clash is named", () => {
  const [mine, theirs] = [core(), core()];
  addSkill(mine, "Sailing");
  mine.type("refresh", "5");
  theirs.removeRow(SKILLS, 0);
  addSkill(theirs, "Gunnery");
  theirs.type("refresh", "4");
  theirs.type("refusalCost", "2");
  mine.follow(theirs.check().rules);
  expect(mine.list(SKILLS).flatMap(({ name }) => name || [])).toEqual(["Sailing", "Gunnery"]);
  expect([mine.list(SKILLS).length, mine.get("refresh"), mine.get("refusalCost"), [...mine.clashes]]).toEqual([
    19,
    5,
    2,
    ["refresh"],
  ]);
  mine.undo();
  expect([mine.get("refresh"), mine.get("refusalCost")]).toEqual([4, 2]);
});

test("the NPCs' offset moves with the ladder's zero", () => {
  const draft = core();
  for (const text of ["", "1", "12"]) draft.type("ladder.zero", text);
  expect(draft.get("npcOffset")).toBe(12);
});
