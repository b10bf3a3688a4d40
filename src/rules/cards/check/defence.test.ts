import { describe, expect, test } from "vitest";
import { allChoices, suitsDefence } from "../../model/index.ts";
import { invokeOptions } from "../../rolls/index.ts";
import { seenBy } from "../../sight/index.ts";
import { say } from "../../testing.ts";
import { skirmish } from "../../turns/testing.ts";
import { isReached, shareOf } from "./check.ts";

/** The guard attacks with this total. */
function attacked(total, preset = "core", targets = ["Ann"]) {
  const table = skirmish(preset);
  const { world, gm, actors, check } = table;
  world.set(actors.Guard, { rating: total });
  const card = world.do(gm, check("Guard", { opponents: targets.map((name) => actors[name]) }), 0);
  const sides = world.get(card).targets.map(({ side }) => side);
  const defending = (user, index, key = "athletics") => ({
    type: "check.defend",
    card,
    side: sides[index],
    traits: world.traits(user.character, key),
  });
  const harm = () =>
    world
      .get(card)
      .effects.flatMap(({ kind, who, count }) => (kind === "stress" ? `${world.get(who).name} ${count}` : []));
  const shares = () =>
    world
      .get(card)
      .targets.map((target) => (isReached(world.get(card), target) ? shareOf(world.get(card), target) : null));
  return { ...table, card, sides, defending, harm, shares };
}

describe("helping a defender", () => {
  test("someone who steps between takes the hit", () => {
    const { world, ben, card, sides, defending, harm } = attacked(5);
    world.do(ben, { type: "conflict.stepIn", card, side: sides[0], actor: ben.character });
    world.do(ben, defending(ben, 0), 0);
    world.do(ben, world.resolution(card));
    expect(harm()).toEqual(["Ben 2"]);
  });

  test("two who resist together roll at +1, and share the hit", () => {
    const { world, ann, ben, card, sides, defending, harm } = attacked(7);
    const at = { card, side: sides[0], actor: ben.character };
    world.do(ann, defending(ann, 0), 0);
    expect(world.refusal(ben, { type: "conflict.stepIn", ...at })).toBe("alreadyRolled");
    world.do(ben, { type: "conflict.assist", ...at });
    world.do(ann, world.resolution(card));
    expect([world.get(card).targets[0].result.against, harm()]).toEqual([4, ["Ann 2", "Ben 1"]]);
  });
});

describe("a split with a minimum", () => {
  test.each([
    ["condensed", 3, [1, 1, 1]],
    ["condensed", 2, [1, 1, null]],
    ["condensed", 0, [0, null, null]],
    ["condensed", -1, [-1, null, null]],
    ["core", 2, [1, 1, 0]],
  ])("%s divides %i among three as %j", (preset, total, shares) => {
    expect(attacked(total, preset, ["Ann", "Ben", "Dog"]).shares()).toEqual(shares);
  });

  test("someone whose share is moved away does not roll, and is not waited for", () => {
    const { world, gm, ann, ben, card, sides, defending, shares } = attacked(3, "condensed", ["Ann", "Ben"]);
    expect(shares()).toEqual([2, 1]);
    world.do(gm, { type: "check.split", card, side: sides[0] });
    expect([shares(), world.refusal(ben, defending(ben, 1))]).toEqual([[3, null], "notReached"]);
    world.do(ann, defending(ann, 0), -1);
    world.do(ann, world.resolution(card));
    expect(world.get(card)).toMatchObject({ open: false, targets: [{ result: { shifts: 1 } }] });
  });
});

test.each([
  ["fight", ["athletics", "fight"]],
  ["shoot", ["athletics"]],
  ["provoke", ["will"]],
  ["rapport", ["rapport"]],
  ["", ["athletics", "fight", "will"]],
])("against %j, the suggested defences are %j", (key, suggested) => {
  const { world, actors } = skirmish("core");
  const fitting = allChoices(world, world.get(actors.Ann)).filter((choice) => suitsDefence(world, choice, [{ key }]));
  expect(fitting.map(({ traits }) => traits[0].key).toSorted()).toEqual(suggested);
});

test("a teammate's free invoke says whose it is, and is free once passed on", () => {
  const { world, ann, ben, check } = skirmish("core");
  const aspect = world.aspect("", "Fog", { invokes: [ben.character] });
  const card = world.do(ann, check("Ann"));
  const offer = () => invokeOptions(seenBy(world, ann, say), ann, world.get(card), world.get(card).sides[0])[0];
  expect(offer()).toMatchObject({ free: 0, teammates: [ben.character] });
  world.do(ben, { type: "aspect.invokes", aspect, from: ben.character, to: ann.character });
  expect(offer()).toMatchObject({ free: 1, teammates: [] });
});
