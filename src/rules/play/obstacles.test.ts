import { describe, expect, test } from "vitest";
import { idOf } from "../base/index.ts";
import { tallyOf } from "../cards/check/check.ts";
import { aspectsOn, sceneInPlay } from "../model/index.ts";
import { blockWeapons } from "../people/opposition/obstacles.ts";
import { revisionOf } from "../rolls/index.ts";
import { castOf, isHidden, seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { momentOf } from "../turns/turn-commands.ts";
import { arena } from "./testing.ts";

const against = (world, card) => tallyOf(world.get(card), world.get(card).targets[0]).against;
const removal = (world, card, on = true) => ({
  type: "check.removal",
  card,
  side: world.get(card).targets[0].side,
  on,
});

describe("a hazard", () => {
  const LINE = "Hazard: flame jets +4, Weapon:2";

  test.each([
    [1, 4],
    [3, 2],
    [4, 0],
  ])("of +4 with Weapon:2 that rolls −1 hits a defence of %i for %i", (defence, hit) => {
    const { pcs, make, roll, defend, settle } = arena();
    expect(settle(defend(roll(make(LINE), [pcs[0]], -1), defence))).toBe(hit);
  });

  test("is its own aspect, cannot be attacked, and is overcome at its rating", () => {
    const { world, gm, players, pcs, make, roll, start } = arena();
    const jets = make(LINE);
    expect(aspectsOn(world, jets).map(({ name }) => name)).toEqual(["Flame jets"]);
    expect(world.refusal(players[0], start(pcs[0], [jets], { action: "attack" }))).toBe("obstacleAttacked");
    const card = roll(pcs[0], [jets], 0);
    expect([world.get(card).action, against(world, card)]).toEqual(["overcome", 4]);
    expect(world.refusal(players[0], { type: "check.action", card, action: "attack" })).toBe("obstacleAttacked");
    expect(world.refusal(gm, start(jets, [], { action: "overcome" }))).toBe("noSuchAction");
  });

  test("is disabled by an overcome that risks its harm", () => {
    const { world, players, pcs, make, roll, settle } = arena();
    const jets = make(LINE);
    expect(settle(roll(pcs[0], [jets], 3))).toBe(0);
    const [lost, won] = [3, 5].map((total) => roll(pcs[0], [jets], total));
    for (const card of [lost, won]) world.do(players[0], removal(world, card));
    expect(world.refusal(players[0], removal(world, lost, false))).toBe("alreadyRolled");
    expect([settle(lost), world.get(jets).takenOut]).toEqual([3, false]);
    expect([settle(won), world.get(jets).takenOut]).toEqual([0, true]);
  });

  test.each(["free", "rated", "popcorn", "pooled"])("has a turn in %s order, and a block has none", (order) => {
    const { world, gm, pcs, make, begin, roll } = arena("condensed", { order });
    const [jets] = [make(LINE), make("Block: Wall")];
    const fight = begin();
    expect(fight().members.map(({ person }) => person.name)).toEqual(["Ann", "Ben", "Flame jets"]);
    const card = roll(jets, [pcs[0]], 0);
    expect([fight().current.person.ref, world.get(card).irregular]).toEqual([jets, ""]);
    world.do(gm, { type: "turn.end", encounter: fight().encounter.ref, moment: momentOf(fight().encounter) });
    expect(fight().members.at(-1).acted).toBe(true);
  });

  test("declares and hits where all act at once", () => {
    const { world, gm, players, make, begin } = arena("allAtOnce");
    make(LINE);
    const [ann, , jets] = begin()().members.map(({ id }) => id);
    const [card] = world.openCards();
    const declare = (member, target) => ({
      type: "exchange.declare",
      card,
      members: [member],
      action: "attack",
      targets: [target],
    });
    expect(world.refusal(players[0], declare(ann, jets))).toBe("obstacleAttacked");
    world.do(gm, declare(jets, ann));
    world.do(gm, { type: "exchange.reveal", card });
    world.do(gm, { type: "exchange.roll", card, sides: [jets] }, -1);
    world.do(gm, { type: "exchange.apply", card, revision: revisionOf(world, world.get(card)) });
    expect(world.get(card).hits).toMatchObject([{ to: ann, shifts: 3, weapon: 2 }]);
  });

  test("is rated as an NPC, and a block as a difficulty, where the two differ", () => {
    const { world, make } = arena("fourfold");
    const lines = ["Hazard: Jets +4", "Block: Wall (+4)", "Block: Gate, 8"];
    expect(lines.map((line) => world.get(make(line)).rating)).toEqual([9, 10, 8]);
  });
});

describe("a block", () => {
  test.each([
    ["condensed", 3],
    ["toolkit", 5],
  ])("of +4 with Weapon:2 stops a total of +1, and by the %s rule hits for %i", (obstacles, hit) => {
    const { world, gm, players, pcs, make, roll } = arena("condensed", { obstacles });
    const card = roll(pcs[0], [make("Block: Razor wire +4, Weapon 2")], 1);
    const ending = { type: "scene.end", situation: sceneInPlay(world).ref };
    expect(world.try(gm, ending).refusal.ask).toBeTruthy();
    world.do(players[0], world.resolution(card));
    expect(world.get(card).targets[0].result.outcome).toBe("fail");
    expect(world.get(card).effects[0]).toMatchObject({ kind: "hit", who: pcs[0], count: hit });
  });

  test("of +5 with Weapon:3 is removed at +7, is Armor:2 as cover, and Weapon:1 to force someone into", () => {
    const { world, players, pcs, make, roll, defend, settle, strike } = arena();
    const [block, thug] = [make("Block: Furnace +5, Weapon 3"), make("Thug")];
    world.do(players[0], { type: "obstacle.cover", block, actor: pcs[0], on: true });
    expect(pcs.map((pc) => strike(thug, pc, 3))).toEqual([1, 3]);

    const shove = roll(pcs[1], [thug], 0);
    world.do(players[1], { type: "check.weapon", card: shove, weapon: blockWeapons(world)[0].ref });
    expect(settle(defend(shove, 0))).toBe(1);

    const card = roll(pcs[1], [block], 8);
    world.do(players[1], removal(world, card));
    expect(against(world, card)).toBe(7);
    settle(card);
    expect([world.get(block).takenOut, blockWeapons(world), strike(thug, pcs[0], 3)]).toEqual([true, [], 3]);
  });

  test("that the GM keeps shelters nobody in the next scene", () => {
    const { world, gm, players, pcs, make } = arena();
    const block = make("Block: Wall +2");
    world.do(players[0], { type: "obstacle.cover", block, actor: pcs[0], on: true });
    world.do(gm, { type: "npc.keep", actor: block });
    world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
    expect(world.get(block).obstacle.covers).toEqual([]);
  });

  test("that is solid bars attacks on whoever is behind it, and is no cover while it is hidden", () => {
    const { world, gm, players, pcs, make, start } = arena();
    const [block, thug] = [make("Block: Wall +2"), make("Thug")];
    world.do(gm, { type: "obstacle.set", actor: block, solid: true });
    world.do(players[0], { type: "obstacle.cover", block, actor: pcs[0], on: true });
    expect(world.refusal(gm, start(thug, [pcs[0]]))).toBe("inCover");
    world.do(gm, { type: "scene.cast", situation: "", actor: block, hidden: true });
    expect(world.refusal(gm, start(thug, [pcs[0]]))).toBeUndefined();
  });
});

describe("a distraction", () => {
  function bus(line) {
    const table = arena();
    const actor = table.make(line);
    table.world.do(table.gm, { type: "obstacle.set", actor, heeded: "The thief gets away.", ignored: "It falls." });
    return { ...table, actor };
  }

  test("keeps its repercussions from the players until one follows", () => {
    const { world, gm, players, pcs, actor, news, start } = bus("Distraction: Bus on the edge, Save it or give chase?");
    const seen = seenBy(world, players[0], say).get(actor).obstacle;
    expect(seen).toMatchObject({ choice: "Save it or give chase?", heeded: "", ignored: "" });
    expect(world.refusal(players[0], start(pcs[0], [actor]))).toBe("unopposed");
    world.do(gm, { type: "obstacle.settle", actor, how: "ignored" });
    expect(news().map(({ summary }) => summary)).toEqual(["Ignored: Bus on the edge. It falls."]);
  });

  test("is dealt with by overcoming its opposition", () => {
    const { pcs, actor, news, roll, settle } = bus("Distraction: Bus +3");
    settle(roll(pcs[0], [actor], 4));
    expect(news().map(({ summary }) => summary)).toEqual(["Dealt with: Bus. The thief gets away."]);
  });
});

test("a prepared scene plays with a fresh copy of its hidden obstacle each time", () => {
  const { world, gm } = arena();
  const situation = world.do(gm, { type: "scene.prepare", name: "Vault" });
  world.do(gm, { type: "npc.make", text: "", kind: "hazard", situation, hidden: true });
  expect(sceneInPlay(world)).toBeUndefined();
  const ids = [1, 2].map(() => {
    world.do(gm, { type: "scene.play", situation });
    const { ref, name, takenOut } = castOf(world).at(-1);
    expect([name, takenOut, isHidden(world, ref)]).toEqual(["Hazard", false, true]);
    world.do(gm, { type: "harm.takenOut", actor: ref, takenOut: true });
    world.do(gm, { type: "scene.end", situation });
    return idOf(ref);
  });
  expect(ids[0]).not.toBe(ids[1]);
});

test.each([
  ["Hazard: +4", undefined],
  ["Hazard: Jets, Fight +2", "traitUnread"],
  ["Hazard: Jets +400", "number"],
  ["Block: Wall, Weapon 40", "naturalRating"],
  ["", "blank"],
])("the line %j is refused as %s", (text, key) => {
  const { world, gm } = arena();
  expect(world.refusal(gm, { type: "npc.make", text })).toBe(key);
});
