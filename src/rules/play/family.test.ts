import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { choicesFor } from "../cards/check/resolve.ts";
import { childrenOf, undoable } from "../engine/index.ts";
import { aspectsOn, sceneInPlay, traitsOf } from "../model/index.ts";
import { ORDERS, PRESETS } from "../options/index.ts";
import { boxesOf, tracksOf } from "../people/harm/track.ts";
import { revisionOf } from "../rolls/index.ts";
import { castOf, seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { planOf } from "./countdown-triggers.ts";
import { previewPc } from "./rules-commands.ts";
import { arena } from "./testing.ts";

/** Two PCs and their ship, against a hazard and a boss. */
function harbour(preset, order = "free") {
  const table = arena(preset, { doomClock: 0 });
  const { world, gm, make, players } = table;
  world.adopt({ ...PRESETS[preset], order });
  const [tide, boss] = [make("Hazard: Black tide +3, Weapon 1"), make("Boss: River King, Drowning +3")];
  world.do(gm, { type: "thing.make", thing: "ship", text: "Gull" });
  const ship = castOf(world).find(({ name }) => name === "Gull").ref;
  world.owners.set(ship, [players[0].id]);
  const marks = (ref, ...ways) =>
    tracksOf(world, ref, ...ways)
      .flatMap((track) => boxesOf(world, track))
      .filter(({ marked }) => marked).length;
  return { ...table, tide, boss, ship, marks };
}

const byRef = (world) => Object.fromEntries([...world.entities].filter(([ref]) => ref !== CAMPAIGN));

describe.each(["urbanFantasy", "pulp", "horror"])("under %s", (preset) => {
  describe.each(ORDERS)("in %s order", (order) => {
    /** The hazard hits a PC, the boss the ship, and the other PC the boss. */
    function fought() {
      const table = harbour(preset, order);
      const { world, gm, pcs, tide, boss, ship, begin, strike } = table;
      const before = { entities: byRef(world), records: world.records.length };
      const fight = begin();
      expect(
        fight()
          .members.map(({ person }) => person.name)
          .toSorted(),
      ).toEqual(["Ann", "Ben", "Black tide", "Gull", "River King"]);
      const blows = [
        [tide, pcs[0], -2],
        [boss, ship, 2],
        [pcs[1], boss, 4],
      ];
      if (order !== "simultaneous") for (const blow of blows) strike(...blow);
      else {
        const [card] = world.openCards();
        const id = (ref) => fight().members.find(({ person }) => person.ref === ref).id;
        for (const [who, target] of blows)
          world.do(gm, { type: "exchange.declare", card, members: [id(who)], action: "attack", targets: [id(target)] });
        world.do(gm, { type: "exchange.reveal", card });
        for (const [who] of blows)
          world.do(gm, { type: "exchange.roll", card, sides: [id(who)] }, who === tide ? 0 : 4);
        world.do(gm, { type: "exchange.apply", card, revision: revisionOf(world, world.get(card)) });
        expect(world.get(card).hits.length).toBeGreaterThan(1);
      }
      return { ...table, before };
    }

    test("the scene ends in mid-fight with stress cleared, and the ship sails on", () => {
      const { world, gm, pcs, ship, tide, marks } = fought();
      if (order !== "simultaneous") expect([pcs[0], ship].map((ref) => marks(ref) > 0)).toEqual([true, true]);
      world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
      expect([marks(pcs[0], "boxes"), marks(ship, "boxes"), world.openCards(), world.get(tide)]).toEqual([
        0,
        0,
        [],
        undefined,
      ]);
      world.do(gm, { type: "scene.begin", name: "Open water" });
      expect(
        castOf(world)
          .map(({ name }) => name)
          .toSorted(),
      ).toEqual(["Ann", "Ben", "Gull"]);
    });

    test("undo takes all of it back", () => {
      const { world, gm, before } = fought();
      for (const { id } of world.records.slice(0, -before.records))
        if (undoable(world).some((each) => each.id === id)) world.do(gm, { type: "undo", id });
      expect(byRef(world)).toMatchObject(before.entities);
      expect(world.openCards()).toEqual([]);
    });

    test("a boss who is hidden in mid-fight is gone from a player's sight", () => {
      const { world, gm, players, boss } = fought();
      world.do(gm, { type: "scene.cast", situation: "", actor: boss, hidden: true });
      const seen = seenBy(world, players[0], say);
      const shown = [...world.entities.keys()]
        .filter((ref) => !ref.startsWith("ChatMessage"))
        .map((ref) => seen.get(ref));
      expect(JSON.stringify([shown, world.openCards().map((ref) => seen.get(ref))])).not.toContain("River King");
    });
  });

  test("a change to any other preset and back, in mid-fight, keeps the ship and the opposition as they were", () => {
    for (const [key, other] of Object.entries(PRESETS)) {
      const { world, tide, boss, ship, begin, strike, marks } = harbour(preset);
      const home = world.rules;
      begin();
      strike(boss, ship, 2);
      const state = () =>
        [tide, boss, ship].map((ref) => [
          world.get(ref).rating,
          traitsOf(world, ref).map(({ name, rating }) => `${name} ${rating}`),
          tracksOf(world, ref)
            .map((track) => `${track.name} ${boxesOf(world, track).length}`)
            .toSorted(),
          marks(ref),
        ]);
      const before = state();
      world.adopt(other).adopt(home);
      expect(state(), key).toEqual(before);
    }
  });

  test("a new character is previewed with all their tracks, and the world is left alone", () => {
    const world = new TestWorld("fourfold");
    const { world: trial, pc } = previewPc(world, world.gm, PRESETS[preset], say);
    const stress = tracksOf(trial, pc.ref, "boxes").map((track) => boxesOf(trial, track).length);
    const best = Math.max(...traitsOf(trial, pc.ref).map(({ rating }) => rating));
    expect([stress, best]).toEqual({ urbanFantasy: [[6], 3], pulp: [[4, 3], 4], horror: [[4, 4], 4] }[preset]);
    expect([world.rules, world.entities.size]).toEqual([PRESETS.fourfold, 1]);
  });
});

describe("conditions", () => {
  test("take a greater foe's hit, are no way to pay a debt, and a lasting one can be treated", () => {
    const { world, gm, pcs, boss, roll, defend } = harbour("urbanFantasy");
    world.do(gm, { type: "scale.set", of: boss, level: 2 });
    const card = defend(roll(boss, [pcs[0]], 4), 0);
    const choices = choicesFor(world, world.get(card), world.get(card).targets[0], say);
    expect(choices.map(({ label }) => label).join()).not.toContain("Beholden");
    world.do(gm, world.resolution(card, choices.find(({ label }) => label.includes("On the Brink")).id));
    const brink = aspectsOn(world, pcs[0]).find(({ name }) => name === "On the Brink");
    expect(world.refusal(gm, { type: "harm.treat", aspect: brink.ref, actor: pcs[1] })).toBeUndefined();
  });

  test("on a ship are the first two", () => {
    const { world, ship } = harbour("urbanFantasy");
    expect(tracksOf(world, ship, "aspect").map(({ name }) => name)).toEqual(["Cornered", "On the Brink"]);
  });
});

describe("the doom clock", () => {
  const clocks = (world) => childrenOf(world, CAMPAIGN, "track").filter(({ kind }) => kind === "countdown");

  test("moves when a PC fails by 3, outlasts the scene, and is undone with the roll", () => {
    const { world, gm, pcs, tide, roll, settle } = harbour("horror");
    const ticks = () => clocks(world)[0].marked.length;
    expect([1, 0].map((total) => (settle(roll(pcs[0], [tide], total)), ticks()))).toEqual([0, 1]);
    world.undoLast();
    expect(ticks()).toBe(0);
    settle(world.openCards()[0]);
    world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
    expect(ticks()).toBe(1);
  });

  test("goes with its rules unless it has marks, and is never doubled", () => {
    const world = new TestWorld().adopt(PRESETS.horror);
    const [{ ref }] = clocks(world);
    expect([clocks(world.adopt(PRESETS.core)), planOf(world, ref)]).toEqual([[], undefined]);
    world.undoLast();
    world.do(world.gm, { type: "track.mark", track: ref, boxes: [4], marked: true });
    for (const rules of [PRESETS.core, { ...PRESETS.horror, doomClock: 3 }]) world.adopt(rules);
    expect(clocks(world)).toMatchObject([{ boxes: 5, marked: [4] }]);
    expect(planOf(world, ref).triggers).toHaveLength(1);
  });

  test("stays away once the GM has removed it", () => {
    const world = new TestWorld().adopt(PRESETS.horror);
    world.do(world.gm, { type: "countdown.remove", track: clocks(world)[0].ref });
    expect(clocks(world.adopt({ ...PRESETS.horror, refresh: 2 }))).toEqual([]);
  });
});
