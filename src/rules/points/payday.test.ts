import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { TestWorld } from "../testing.ts";
import { skirmish } from "../turns/testing.ts";
import { gmPurse } from "./purse.ts";

const purse = (world, ref) => [world.get(ref).points, world.get(ref).owed];

test.each([
  ["core", [3, 1]],
  ["condensed", [3, 1]],
  ["accelerated", [1, 3]],
])("under %s, two hostile invokes in a conflict and one before it leave %j at its end", (preset, after) => {
  const { world, gm, ann, encounter, start, check } = skirmish(preset);
  const pc = world.set(ann.character, { points: 1 });
  const hostile = (free) => {
    const card = world.do(gm, check("Guard", { opponents: [pc] }));
    world.do(gm, { type: "points.adjust", purse: CAMPAIGN, delta: 1 });
    world.do(gm, {
      type: "roll.invoke",
      card,
      side: "actor",
      aspect: world.aspect(pc, "Rash", { invokes: ["npcs"] }),
      free,
    });
  };
  hostile(false);
  start();
  [false, false, true].forEach(hostile);
  world.do(gm, { type: "encounter.end", encounter });
  expect(purse(world, pc)).toEqual(after);
  world.do(gm, { type: "scene.end", situation: world.get(CAMPAIGN).situation });
  expect(purse(world, pc)).toEqual([4, 0]);
});

test("the GM has a point for each PC who is in the scene", () => {
  const world = new TestWorld("core");
  const pcs = ["A", "B", "C", "D"].map((name) => world.player(name).character);
  const poolAfter = (command) => (world.do(world.gm, command), gmPurse(world).points);
  const away = (index, on = true) => poolAfter({ type: "points.away", actor: pcs[index], away: on });
  expect([away(0), poolAfter({ type: "scene.begin", name: "Two" }), away(1), away(1, false), away(1)]).toEqual([
    3, 3, 2, 3, 2,
  ]);
  world.do(world.gm, { type: "scene.end", situation: world.get(CAMPAIGN).situation });
  expect(poolAfter({ type: "scene.begin", name: "All" })).toBe(4);
});

describe("a concession", () => {
  test.each([
    ["session.start", 5],
    ["scenario.end", 3],
  ])("with two consequences, then %s, leaves 2 points at %i", (type, points) => {
    const { world, gm, ann, encounter, start, combatant } = skirmish("core");
    const actor = world.set(ann.character, { points: 2, refresh: 3 });
    start();
    world.set(combatant("Ann").ref, { wounds: 2 });
    world.do(ann, { type: "conflict.concede", actor });
    world.do(gm, { type });
    expect(purse(world, actor)).toEqual([points, 0]);
    world.do(gm, { type: "encounter.end", encounter });
    expect(purse(world, actor)).toEqual([points, 0]);
  });

  test("by an NPC is kept through a scene with no NPCs, and no further", () => {
    const { world, gm, actors, start, combatant } = skirmish("core");
    start();
    world.set(combatant("Guard").ref, { wounds: 1 });
    world.do(gm, { type: "conflict.concede", actor: actors.Guard });
    function next() {
      world.do(gm, { type: "scene.end", situation: world.get(CAMPAIGN).situation });
      world.do(gm, { type: "scene.begin", name: "Next" });
      return gmPurse(world).points;
    }
    expect([next(), next()]).toEqual([4, 4]);
    world.do(gm, { type: "scene.cast", situation: "", actor: actors.Dog });
    expect(next()).toBe(2);
  });
});
