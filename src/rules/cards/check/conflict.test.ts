import { describe, expect, it } from "vitest";
import { PRESETS } from "../../options/index.ts";
import { CAMPAIGN } from "../../base/index.ts";
import { aspectsOn } from "../../model/index.ts";
import { say } from "../../testing.ts";
import { routesFrom, zoneOf, zonesOf } from "../../turns/space/zones.ts";
import { skirmish } from "../../turns/testing.ts";
import { tallyOf } from "./check.ts";
import { choicesFor } from "./resolve.ts";

function conflict(preset = "classicConflict") {
  const table = skirmish(preset, { order: "popcorn" });
  const { world, gm, fight } = table;
  for (const name of ["Yard", "Hall", "Roof"]) world.do(gm, { type: "zone.add", name });
  const zones = Object.fromEntries(zonesOf(world).map(({ name, id }) => [name, id]));
  world.do(gm, { type: "zone.border", from: zones.Hall, to: zones.Roof, rating: 2 });
  table.start();
  return {
    ...table,
    zones,
    standing: (card) => tallyOf(world.get(card), world.get(card).targets[0]),
    defend: (card, name, dice = 0) =>
      world.do(
        gm,
        { type: "check.defend", card, side: world.get(card).targets[0].side, traits: table.traits(name) },
        dice,
      ),
    where: (name) =>
      zoneOf(
        world,
        fight().members.find(({ combatant }) => combatant.name === name),
      ).name,
  };
}

describe("a block", () => {
  it("stands against the named action until the blocker's next turn, and the higher of it and a defence counts", () => {
    const { world, gm, ann, actors, at, give, check, standing, defend } = conflict();
    world.do(ann, world.resolution(world.do(ann, check("Ann", { action: "block" }), 3)));
    world.do(ann, give("Guard"));
    const attack = (dice) => {
      const card = world.do(gm, check("Guard", { opponents: [actors.Ben] }));
      defend(card, "Ben", dice);
      return standing(card).against;
    };
    expect([attack(1), attack(4), standing(world.do(gm, check("Guard"))).against]).toEqual([3, 4, 0]);
    world.do(gm, { type: "round.next", ...at() });
    expect(attack(1)).toBe(3);
    world.do(gm, give("Ann"));
    expect(attack(1)).toBe(1);
  });

  it("does not exist in the SRDs", () => {
    const { world, ann, check } = conflict("core");
    expect(world.refusal(ann, check("Ann", { action: "block" }))).toBe("noSuchAction");
  });
});

describe("full defence", () => {
  it("can be declared when attacked by someone who has not acted, and is then their turn", () => {
    const { world, gm, ben, actors, give, check, standing, defend, current } = conflict();
    const card = world.do(gm, check("Guard", { opponents: [actors.Ben] }));
    world.do(ben, { type: "conflict.fullDefence", actor: actors.Ben });
    defend(card, "Ben");
    expect([standing(card).against, current(), world.refusal(gm, give("Ben"))]).toEqual([2, "Guard", "hasActed"]);
  });

  it.each([
    ["core", undefined, 0],
    ["condensed", "needsFocus", 1],
  ])("in %s, without a focus: %s; boosts if never used: %i", (preset, refusal, boosts) => {
    const { world, gm, ann, actors, at, give } = conflict(preset);
    expect(world.refusal(ann, { type: "conflict.fullDefence", actor: actors.Ann })).toBe(refusal);
    world.try(ann, { type: "conflict.fullDefence", actor: actors.Ann, focus: "arrows" });
    world.do(gm, { type: "round.next", ...at() });
    world.do(gm, give("Ann"));
    expect(aspectsOn(world, actors.Ann)).toHaveLength(boosts);
  });
});

describe("zones", () => {
  it("give the cheapest route, not the shortest", () => {
    const borders = [
      { from: "a", to: "c", rating: 3 },
      { from: "a", to: "b", rating: 0 },
      { from: "c", to: "b", rating: 1 },
    ];
    expect(routesFrom(borders, "a").get("c")).toEqual([
      { zone: "b", shifts: 1 },
      { zone: "c", shifts: 3 },
    ]);
  });

  it.each([
    [0, "Yard"],
    [1, "Hall"],
    [3, "Hall"],
    [4, "Roof"],
  ])("a sprint of %i shifts for the roof reaches the %s", (shifts, zone) => {
    const { world, ann, zones, check, where } = conflict();
    const card = world.do(ann, check("Ann", { action: "sprint" }), shifts);
    world.do(ann, { type: "conflict.sprintTo", card, zone: zones.Roof });
    expect(choicesFor(world, world.get(card), world.get(card).targets[0], say).at(-1).id).toBe("stay");
    world.do(ann, world.resolution(card));
    expect(where("Ann")).toBe(zone);
  });

  it.each([
    ["classicConflict", -1],
    ["core", 0],
    ["condensed", 0],
  ])("in %s, moving one open zone makes the turn's roll %i, before it or while it is open", (preset, total) => {
    for (const moveFirst of [true, false]) {
      const { world, ann, zones, combatant, check, standing } = conflict(preset);
      const move = (zone) => world.refusal(ann, { type: "move.toZone", combatant: combatant("Ann").ref, zone });
      const early = moveFirst ? undefined : world.do(ann, check("Ann"));
      expect([move(zones.Roof), move(zones.Hall), move(zones.Yard)]).toEqual(["needsSprint", undefined, "noMoveLeft"]);
      expect(standing(early ?? world.do(ann, check("Ann"))).total).toBe(total);
    }
  });

  it("follow a token into a tied Region", () => {
    const { world, gm, zones, combatant, where } = conflict();
    world.do(gm, { type: "zone.set", zone: zones.Roof, region: "Scene.a.Region.b" });
    world.set(combatant("Ann").ref, { token: "ann" });
    world.tokenRegions.set("ann", ["Scene.a.Region.b"]);
    expect(where("Ann")).toBe("Roof");
  });
});

describe("assisting", () => {
  it("interrupts another's turn and uses the helper's action, or costs their own roll 1", () => {
    for (const keepAction of [false, true]) {
      const { world, ann, ben, actors, give, check, standing } = conflict();
      const card = world.do(ann, check("Ann"));
      world.do(ben, { type: "conflict.assist", card, actor: actors.Ben, keepAction });
      expect(standing(card).total).toBe(1);
      world.do(ann, give("Ben"));
      const own = world.do(ben, check("Ben"));
      expect([world.get(own).irregular, standing(own).total]).toEqual(keepAction ? ["", -1] : ["overBudget", 0]);
    }
  });

  it.each([
    ["classicConflict", "fight", 2],
    ["accelerated", "quick", 2],
    ["core", "fight", 5],
    ["core", "lore", 0],
    ["condensed", "fight", 3],
  ])("in %s, five who offer to help with %s add %i", (preset, key, count) => {
    const { world, ann, actors } = conflict(preset);
    const card = world.do(ann, { type: "check.start", actor: actors.Ann, traits: world.traits(actors.Ann, key) });
    for (const helper of "ABCDE".split("").map((name) => world.player(name)))
      world.try(helper, { type: "conflict.assist", card, actor: helper.character });
    expect(world.get(card).entries).toHaveLength(count);
  });
});

describe("conceding", () => {
  it("is open until the defence is rolled, and pays 1 and 1 for each consequence when the conflict ends", () => {
    const { world, gm, ann, actors, encounter, check, defend } = conflict();
    const concede = { type: "conflict.concede", actor: actors.Ann };
    const first = world.do(gm, check("Guard", { opponents: [actors.Ann] }), 2);
    defend(first, "Ann");
    expect(world.refusal(ann, concede)).toBe("tooLateToConcede");
    world.do(ann, world.resolution(first, "Mild"));
    const second = world.do(gm, check("Guard", { opponents: [actors.Ann] }), 4);
    world.do(ann, concede);
    expect([world.get(second).open, world.get(actors.Ann).takenOut, world.get(actors.Ann).points]).toEqual([
      false,
      true,
      3,
    ]);
    world.do(gm, { type: "encounter.end", encounter });
    expect(world.get(actors.Ann)).toMatchObject({ points: 5, owed: 0, takenOut: false });
  });

  it("can be open only until the attacker's dice fall", () => {
    const variants = { ...PRESETS.core.variants, earlyConcession: true };
    const { world, gm, ann, actors, check } = skirmish("core", { variants });
    const concede = { type: "conflict.concede", actor: actors.Ann };
    const card = world.do(gm, check("Guard", { opponents: [actors.Ann], roll: false }));
    const early = world.copy();
    early.do(ann, concede);
    expect([early.get(actors.Ann).takenOut, early.get(card).open]).toEqual([true, false]);
    world.do(gm, { type: "check.roll", card }, 4);
    expect(world.refusal(ann, concede)).toBe("attackRolled");
  });

  it("keeps an NPC's point for the GM's next scene", () => {
    const { world, gm, actors } = conflict();
    world.do(gm, { type: "conflict.concede", actor: actors.Guard });
    world.do(gm, { type: "scene.end", situation: world.get(CAMPAIGN).situation });
    world.do(gm, { type: "scene.begin", name: "Next" });
    expect(world.get(CAMPAIGN).points).toBe(3);
  });
});
