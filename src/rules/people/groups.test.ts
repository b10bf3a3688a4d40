import { describe, expect, test } from "vitest";
import { itemRef } from "../base/index.ts";
import { modePointsLeft, traitsOf } from "../model/index.ts";
import { parseRules, PRESETS } from "../options/index.ts";
import { say, TestWorld } from "../testing.ts";
import { adviceFor } from "./advice.ts";
import { boxesOf } from "./harm/track.ts";

const LIST = [
  { key: "x", name: "X", traits: ["athletics", "fight", "notice"], cost: 0 },
  { key: "y", name: "Y", traits: ["lore", "notice", "will"], cost: 0 },
  { key: "z", name: "Z", traits: ["lore", "notice", "stealth"], cost: 0 },
  { key: "w", name: "W", traits: ["physique", "provoke"], cost: 4 },
];

function built(grouping = "modes", taken = { x: 3, y: 2, z: 1 }) {
  const groups = {
    ...PRESETS.core.groups,
    grouping,
    list: LIST,
    firstTrack: ["athletics", "physique"],
    secondTrack: ["provoke", "will"],
  };
  const world = new TestWorld("core", { groups, toughness: [] });
  const ann = world.player("Ann");
  const actor = ann.character;
  const take = (group, rating) => world.refusal(ann, { type: "group.take", actor, group, rating });
  for (const [group, rating] of Object.entries(taken)) take(group, rating);
  const ref = (key) => itemRef(actor, world.traits(actor, key)[0]);
  return {
    world,
    ann,
    actor,
    take,
    ref,
    level: (key, level) => world.refusal(ann, { type: "group.level", trait: ref(key), level }),
    ratings: () =>
      Object.fromEntries(
        traitsOf(world, actor).flatMap(({ key, name, rating }) => (rating ? [[key || name, rating]] : [])),
      ),
    left: () => modePointsLeft(world, world.get(actor)),
    boxes: () =>
      ["physical", "mentalStress"].map(
        (key) =>
          boxesOf(
            world,
            world.children(actor).find((item) => item.key === key),
          ).length,
      ),
  };
}

describe("modes", () => {
  test("rate a skill by its best mode, a level higher for each other mode that has it", () => {
    expect(built().ratings()).toEqual({ notice: 5, athletics: 3, fight: 3, lore: 3, will: 2, stealth: 1 });
  });

  test("seven points buy four improvements, and nothing passes specialised or lies outside the modes", () => {
    const { world, ann, actor, level, ratings, left } = built();
    for (const [key, to] of Object.entries({ fight: 2, lore: 2, will: 1, stealth: 1 })) level(key, to);
    expect(ratings()).toEqual({ notice: 5, athletics: 3, fight: 5, lore: 4, will: 3, stealth: 2 });
    expect(left()).toBe(0);
    expect([level("notice", 3), level("notice", 1), level("drive", 1)]).toEqual(["number", "levelShared", "inNoMode"]);
    const card = world.do(ann, { type: "check.start", actor, traits: world.traits(actor, "fight") });
    expect(world.get(card).sides[0].base).toBe(5);
    level("athletics", 1);
    expect(adviceFor(world, world.get(actor), say).filter(({ fault }) => fault)).toEqual([
      { key: "modesOverspent", data: { count: 1 }, fault: true },
    ]);
  });

  test("add stress boxes, which a mode of both kinds divides", () => {
    const { world, ann, actor, boxes, take, left } = built();
    expect(boxes()).toEqual([4, 3]);
    take("w", 3);
    expect([boxes(), left()]).toEqual([[4, 3], 3]);
    world.do(ann, { type: "group.stress", actor, group: "w", toSecond: 1 });
    expect(boxes()).toEqual([3, 4]);
  });

  test("change places when one takes another's rating, and a level that sharing now gives costs nothing", () => {
    const { level, take, ratings, left } = built("modes", { x: 3, y: 2 });
    level("lore", 1);
    expect(left()).toBe(6);
    take("z", 1);
    take("z", 3);
    expect([ratings(), left()]).toEqual([{ notice: 5, athletics: 1, fight: 1, lore: 4, will: 2, stealth: 3 }, 7]);
    expect(take("z", 4)).toBe("changed");
  });

  test("can be a player's own, with a skill of their own, and are not pushed out by a click", () => {
    const { world, ann, actor, ratings, take } = built("modes", {});
    const trait = world.item(actor, "trait", { name: "Jets", list: "skill" });
    world.do(ann, { type: "group.add", actor, text: "Robot" });
    world.do(ann, { type: "group.include", trait, group: world.get(actor).groups[0].key, on: true });
    expect(ratings()).toEqual({ Jets: 3 });
    expect(take("x", 3)).toBe("ownModeThere");
  });

  test("leave the old ratings to come back to", () => {
    const { world, ratings } = built();
    world.rules = PRESETS.core;
    expect(ratings()).toEqual(built("none", {}).ratings());
  });
});

test("a plain group adds its rating to its traits' own, and the best group counts", () => {
  const [plain, grouped] = [built("sum", {}).ratings(), built("sum", { x: 1, z: 2 }).ratings()];
  expect(grouped).toEqual({
    ...plain,
    athletics: plain.athletics + 1,
    fight: plain.fight + 1,
    notice: plain.notice + 2,
    lore: 2,
    stealth: plain.stealth + 2,
  });
});

test.each([
  ["fourfold", { groups: { grouping: "modes" } }, "modesNeedOneList"],
  ["aspectsOnly", { groups: { grouping: "sum" } }, "groupsNeedTraits"],
  ["core", { groups: { grouping: "modes", ratings: [] } }, "modesNeedRatings"],
  ["aspectsOnly", { combine: true }, "combineNeedsTraits"],
  ["core", { scale: { scaling: "both", levels: [] } }, "scaleNeedsLevels"],
  ["core", { dice: "own", formula: "lots" }, "badFormula"],
])("%s with %j is refused", (preset, changes, key) => {
  expect(parseRules({ ...PRESETS[preset], ...changes }).problems.map((problem) => problem.key)).toEqual([key]);
});
