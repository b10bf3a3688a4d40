import { describe, expect, it } from "vitest";
import { choicesFor, resultOf } from "../cards/check/resolve.ts";
import { woundsOf } from "../people/harm/recovery.ts";
import { rate, wound } from "../people/harm/testing.ts";
import { say, TestWorld } from "../testing.ts";
import { explainHit, hitOf } from "./hit-size.ts";

/** Ann, with a weapon, attacks Ben, who has these armours. Both roll a skill of 0. */
function attack(weapons, { weapon = 0, armours = [], dice, against = 0, force = false, prepare = (_) => {} }) {
  const world = new TestWorld("core", { weapons });
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  for (const { character } of [ann, ben]) rate(world, character, { fight: 0, athletics: 0, physique: 0 });
  world.item(ann.character, "extra", { weapon, inHand: true });
  for (const armour of armours) world.item(ben.character, "extra", { armour });
  prepare({ world, ben: ben.character });
  const traits = world.traits(ann.character, "fight");
  const card = world.do(
    ann,
    { type: "check.start", actor: ann.character, traits, opponents: [ben.character], action: "attack", roll: true },
    dice,
  );
  const { side } = world.get(card).targets[0];
  world.do(ben, { type: "check.defend", card, side, traits: world.traits(ben.character, "athletics") }, against);
  if (force) world.do(ann, { type: "roll.force", card, side: "actor", on: true });
  const check = world.get(card);
  const result = resultOf(check, check.targets[0]);
  return {
    hit: hitOf(world, result),
    why: explainHit(world, result, say),
    ways: choicesFor(world, check, check.targets[0], say).flatMap(({ label, rare }) => (rare ? [] : label)),
    take(label) {
      world.do(ben, world.resolution(card, label));
      const { points, takenOut } = world.get(ben.character);
      return {
        points: [world.get(ann.character).points, points],
        wounds: woundsOf(world, { ref: ben.character }).map(({ shifts }) => shifts),
        takenOut,
      };
    },
  };
}

it("ratings add and subtract, and the card says how", () => {
  expect(attack("ratings", { weapon: 2, armours: [1], dice: 2 })).toMatchObject({
    hit: 3,
    why: "Roll 2 · Weapon +2 · Armour −1",
  });
  expect(attack("ratings", { dice: 2 }).why).toBe("");
});

it.each([
  [-1, 3, [], 0],
  [0, 3, [], 3],
  [2, 1, [], 2],
  [1, 4, [4, 2], 2],
  [4, 1, [1], 4],
])("with floors and ceilings, %i shifts with weapon %i against armour %j hit for %i", (dice, weapon, armours, hit) => {
  expect(attack("limits", { dice, weapon, armours }).hit).toBe(hit);
});

it.each([
  [[1, -1, 1, 1], 2, [0, 0, 0, 0], 0, 3],
  [[1, 1, 1, 1], 9, [0, 0, 0, 0], 0, 8],
  [[1, -1, 0, 0], 1, [0, 0, 0, 0], 0, 1],
  [[1, -1, -1, 0], 1, [0, 0, 0, 0], 0, 0],
  [[1, 1, 1, 1], 0, [1, -1, 0, 1], 2, 2],
])("dice %j with %i red, against %j with %i blue, hit for %i", (dice, weapon, against, armour, hit) => {
  expect(attack("dice", { dice, weapon, against, armours: [armour] }).hit).toBe(hit);
});

describe("as aspects", () => {
  it("a weapon adds nothing, but a point forces a consequence of its class", () => {
    expect(attack("aspects", { weapon: 2, dice: 1 }).ways).toEqual(["Mark 1 physical stress", "Mild"]);
    expect(attack("aspects", { weapon: 2, dice: 1, force: true }).take("Take the point: Moderate")).toEqual({
      points: [2, 4],
      wounds: [4],
      takenOut: false,
    });
  });

  it("the target may pay to take the ordinary hit", () => {
    const taken = attack("aspects", { weapon: 2, dice: 1, force: true }).take("Pay a point: Mark 1 physical stress");
    expect(taken).toMatchObject({ points: [4, 2], wounds: [] });
    const prepare = ({ world, ben }) => world.set(ben, { points: 0 });
    expect(attack("aspects", { weapon: 2, dice: 1, force: true, prepare }).ways).toEqual(["Take the point: Moderate"]);
  });

  it("style or a full slot makes it a step worse, and a tie forces nothing", () => {
    const prepare = ({ world, ben }) => wound(world, ben, "mild");
    expect(attack("aspects", { weapon: 1, dice: 3, force: true }).ways[0]).toBe("Take the point: Moderate");
    expect(attack("aspects", { weapon: 1, dice: 1, force: true, prepare }).ways[0]).toBe("Take the point: Moderate");
    expect(attack("aspects", { weapon: 3, dice: 3, force: true }).take("Take the point: Be taken out").takenOut).toBe(
      true,
    );
    expect(attack("aspects", { weapon: 3, dice: 0, force: true }).take()).toMatchObject({ points: [3, 3], wounds: [] });
  });

  it("invoked armour absorbs a consequence of its class, and no worse one", () => {
    const shield = "Spend a point: armour takes it";
    expect(attack("aspects", { weapon: 2, armours: [2], dice: 1, force: true }).take(shield)).toMatchObject({
      points: [2, 3],
      wounds: [],
    });
    expect(attack("aspects", { weapon: 2, armours: [1], dice: 1, force: true }).ways).not.toContain(shield);
    expect(
      attack("aspects", { armours: [1], dice: 4 }).take("Spend a point: armour takes 2 + Mark 2 physical stress"),
    ).toMatchObject({ points: [3, 2], wounds: [] });
  });
});
