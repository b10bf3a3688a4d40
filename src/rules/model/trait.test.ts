import { expect, test } from "vitest";
import { idOf } from "../base/index.ts";
import { PRESETS } from "../options/index.ts";
import { TestWorld } from "../testing.ts";

function table(preset, changes) {
  const world = new TestWorld(preset, changes);
  const ann = world.player("Ann");
  const roll = (traits) => {
    const { refusal, changes: made } = world.try(ann, { type: "check.start", actor: ann.character, traits });
    return refusal?.key ?? made.find(({ after }) => after.type === "check").after.sides[0].base;
  };
  return { world, ann, actor: ann.character, roll };
}

test.each(["core", "aspectsOnly"])(
  "under %s, a rated aspect or extra is rolled while the option is on and it is not hidden",
  (preset) => {
    const { world, actor, roll } = table(preset, { ratedItems: true });
    const [aspect, extra] = [world.aspect(actor, "Duellist", { rating: 3 }), world.item(actor, "extra", { rating: 0 })];
    expect([roll([idOf(aspect)]), roll([idOf(extra)])]).toEqual([3, 0]);
    expect(roll([])).toBe(preset === "core" ? "noSuchTraits" : 0);
    world.set(aspect, { hidden: true });
    expect(roll([idOf(aspect)])).toBe("noSuchTraits");
    world.rules = PRESETS[preset];
    expect(roll([idOf(extra)])).toBe("noSuchTraits");
  },
);

test("a rated aspect of the scene attacks under its own name", () => {
  const { world, actor } = table("core", { ratedItems: true });
  const rated = world.aspect("", "On Fire", { rating: 2 });
  const check = world.get(world.do(world.gm, { type: "check.start", actor: "", rated, opponents: [actor] }));
  expect([check.action, check.sides[0]]).toMatchObject(["attack", { name: "On Fire", base: 2 }]);
});

test("any two traits roll together where the rules allow, but never one twice", () => {
  const { world, actor, roll } = table("core", { combine: true });
  expect(roll(world.traits(actor, "notice", "fight"))).toBe(7);
  expect(roll(world.traits(actor, "fight", "fight"))).toBe("noSuchTraits");
  world.rules = PRESETS.core;
  expect(roll(world.traits(actor, "notice", "fight"))).toBe("noSuchTraits");
});

test("two traits together have the ladder's zero once", () => {
  const { world, actor, roll } = table("fourfold", { combine: true });
  const [fair, good] = [8, 9].map((rating) => idOf(world.item(actor, "trait", { rating })));
  expect(roll(world.traits(actor, "might", "agility"))).toBe(9);
  expect(roll([fair, good])).toBe(11);
  expect(roll([fair, ...world.traits(actor, "social")])).toBe(8);
});
