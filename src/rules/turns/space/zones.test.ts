import { describe, expect, test } from "vitest";
import { idOf } from "../../base/index.ts";
import { skirmish } from "../testing.ts";
import { rangeBetween } from "./spaces.ts";
import { zoneOf, zonesOf } from "./zones.ts";

const spot = (x) => ({ x, y: 0, elevation: 0 });

/** Yard, Hall and Roof in a row, with the first `tied` of them on the map. Ann's token is in the Yard, and it is her turn. */
function mapped(preset = "core", tied = 3) {
  const table = skirmish(preset);
  const { world, gm, combatant, fight } = table;
  for (const name of ["Yard", "Hall", "Roof"]) world.do(gm, { type: "zone.add", name });
  const zones = zonesOf(world).map(({ id }) => id);
  const regions = zones.map((_, index) => (index < tied ? [`Scene.map.Region.${index}`] : []));
  for (const [index, [region]] of regions.slice(0, tied).entries()) {
    world.regionSpots.set(region, spot(index));
    world.do(gm, { type: "zone.set", zone: zones[index], region });
  }
  const token = world.put({
    type: "token",
    ref: "Scene.map.Token.ann",
    actor: table.actors.Ann,
    name: "Ann",
    img: "",
    hidden: false,
    ...spot(0),
  });
  const { ref } = combatant("Ann");
  world.set(ref, { token });
  table.start();
  if (table.current() !== "Ann") world.do(gm, table.give("Ann"));
  return {
    ...table,
    zones,
    place: () => [
      zoneOf(
        world,
        fight().members.find(({ id }) => id === idOf(ref)),
      ).name,
      world.get(token).x,
    ],
    step: (to) => ({ type: "move.toZone", combatant: ref, zone: zones[to] }),
    /** Drags the token, as Foundry would, and gives the refusal. */
    drag(user, to) {
      const from = world.get(token).x;
      world.set(token, spot(to));
      const refusal = world.refusal(user, {
        type: "move.cross",
        combatant: ref,
        left: regions[from],
        entered: regions[to],
        drag: { from: spot(from), to: spot(to) },
      });
      if (refusal) world.set(token, spot(from));
      return refusal;
    },
  };
}

describe("zones that are tied to Regions", () => {
  test("a step takes the token along, and an undo brings it back", () => {
    const { world, ann, step, place } = mapped();
    world.do(ann, step(1));
    expect(place()).toEqual(["Hall", 1]);
    world.undoLast();
    expect(place()).toEqual(["Yard", 0]);
  });

  test.each([
    [3, 2],
    [2, 0],
  ])("with %i of them, a sprint reaches the Roof", (tied, x) => {
    const { world, ann, check, place } = mapped("core", tied);
    world.do(ann, world.resolution(world.do(ann, check("Ann", { action: "sprint" }), 2)));
    expect(place()).toEqual(["Roof", x]);
  });

  test("a drag is the same step at the same cost, and the GM's out of turn is free", () => {
    const { gm, ann, drag, place, end, combatant } = mapped();
    expect([drag(ann, 2), drag(ann, 1), drag(ann, 2)]).toEqual(["needsSprint", undefined, "noMoveLeft"]);
    end();
    expect([drag(ann, 0), drag(gm, 2), place()]).toEqual(["outOfTurn", undefined, ["Roof", 2]]);
    expect(combatant("Ann").spent.actions).toHaveLength(1);
  });
});

test("another side's block on sprints bars a step", () => {
  const { world, ann, step, drag, combatant } = mapped("classicConflict");
  world.set(combatant("Guard").ref, { block: { text: "", total: 2, against: "sprint", guards: "" } });
  expect([world.refusal(ann, step(1)), drag(ann, 1)]).toEqual(["stepBlocked", "stepBlocked"]);
});

test("a supplemental step cannot follow a roll that is settled", () => {
  const { world, ann, step, check } = mapped("classicConflict");
  world.do(ann, world.resolution(world.do(ann, check("Ann", { difficulty: 0 }))));
  expect(world.refusal(ann, step(1))).toBe("rollSettled");
});

test.each([
  ["core", 5, "Roof", ["Ann"]],
  ["core", 3, "Roof", []],
  ["core", 2, "Roof", ["Guard"]],
  ["core", 1, "Yard", []],
  ["classicConflict", 3, "Hall", []],
])("under %s, a move of two zones at %i against 2 ends in the %s", (preset, total, zone, boosted) => {
  const { world, gm, ann, actors, zones, check, place } = mapped(preset);
  const traits = world.traits(actors.Ann, "athletics");
  const card = world.do(ann, check("Ann", { action: "sprint", traits, opponents: [actors.Guard] }), total - 3);
  world.do(ann, { type: "conflict.sprintTo", card, zone: zones[2] });
  world.do(gm, { type: "check.defend", card, side: world.get(card).targets[0].side }, 2);
  world.do(gm, world.resolution(card));
  const boosts = world.get(card).effects.flatMap(({ kind, who }) => (kind === "boost" ? world.get(who).name : []));
  expect([place()[0], boosts]).toEqual([zone, boosted]);
});

test("on a map, someone without a token has no range to those with one", () => {
  const { world, actors, combatant, start } = skirmish();
  for (const name of ["Ann", "Guard"]) world.set(combatant(name).ref, { token: name });
  world.distances.set("Ann Guard", 20);
  start();
  const range = (a, b) => rangeBetween(world, actors[a], actors[b]);
  expect([range("Ann", "Guard"), range("Ann", "Dog"), range("Dog", "Guard"), range("Ben", "Dog")]).toEqual([
    "far",
    "",
    "",
    "near",
  ]);
});
