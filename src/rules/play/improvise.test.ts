import { describe, expect, it } from "vitest";
import { aspectsOn, sceneInPlay, traitsOf } from "../model/index.ts";
import { PRESETS } from "../options/index.ts";
import { castOf, isHidden } from "../sight/index.ts";
import { TestWorld } from "../testing.ts";

function made(text, preset = "core", more = {}) {
  const world = new TestWorld(preset);
  world.do(world.gm, { type: "npc.make", text, ...more });
  const npc = castOf(world).at(-1);
  const traits = Object.fromEntries(traitsOf(world, npc.ref).map(({ name, rating }) => [name, rating]));
  return { world, npc, traits, aspects: aspectsOn(world, npc.ref).map(({ name }) => name) };
}

describe("an NPC made from one line", () => {
  it("is a mob with its ratings and aspects", () => {
    const { npc, traits, aspects } = made("3 dock thugs, Fight +2, Bored and Underpaid");
    expect(npc).toMatchObject({ name: "Dock thugs", members: 3, role: "mob" });
    expect(traits).toEqual({ Fight: 2 });
    expect(aspects).toEqual(["Bored and Underpaid"]);
  });

  it("tells ratings from aspects that hold a number, a ladder word or a skill", () => {
    const { npc, traits, aspects } = made("Mags, Good Shoot, Notice 1, Veteran of 1812, Poor Eyesight, Will to Live");
    expect(npc).toMatchObject({ members: 1, role: "goodNpc" });
    expect(traits).toEqual({ Shoot: 3, Notice: 1 });
    expect(aspects).toEqual(["Veteran of 1812", "Poor Eyesight", "Will to Live"]);
  });

  it("takes one word and a digit for a rating, as the sheet does", () => {
    const { traits, aspects } = made("Guard, Brawling 7, Agent 47, Last of Squad 9", "fourfold");
    expect(traits).toEqual({ Brawling: 7 });
    expect(aspects).toEqual(["Agent 47", "Last of Squad 9"]);
  });

  it.each(Object.keys(PRESETS))("can roll at once under %s", (preset) => {
    const { world, npc, traits } = made("4 guards, Brawling +2, Tired", preset);
    expect(traits.Brawling).toBe(world.rules.npcOffset + 2);
    expect(world.refusal(world.gm, { type: "check.start", actor: npc.ref, traits: [], roll: false })).toBeFalsy();
  });

  it("is hidden when the GM writes hidden, and gets a name of its own", () => {
    const { world, npc } = made("spy", "core", { hidden: true });
    world.do(world.gm, { type: "npc.make", text: "Spy" });
    expect(castOf(world).map(({ name, ref }) => [name, isHidden(world, ref)])).toEqual([
      [npc.name, true],
      ["Spy 2", false],
    ]);
  });

  it("goes with the scene and leaves no trace in its cast, unless the GM keeps them", () => {
    const { world, npc } = made("Porter");
    world.do(world.gm, { type: "npc.make", text: "Cook" });
    const [, cook] = castOf(world);
    world.do(world.gm, { type: "npc.keep", actor: cook.ref });
    const situation = sceneInPlay(world).ref;
    world.do(world.gm, { type: "scene.end", situation });
    expect(world.get(npc.ref)).toBeUndefined();
    expect(world.get(situation).cast.map(({ actor }) => actor)).toEqual([cook.ref]);
  });

  it.each([
    ["Fight +2", "npcUnnamed"],
    ["3, Fight +2", "npcUnnamed"],
    ["0 rats", "mobSize"],
    ["500 rats", "mobSize"],
    ["Rat, +2", "traitUnnamed"],
  ])("refuses %s", (text, key) => {
    const world = new TestWorld("core");
    expect(world.refusal(world.gm, { type: "npc.make", text })).toBe(key);
  });
});

it("a card takes the place of the one that it is dropped on", () => {
  const world = new TestWorld("core");
  for (const name of "abc") world.do(world.gm, { type: "scene.addCard", situation: "", name });
  const cards = () => sceneInPlay(world).cards;
  const id = (name) => cards().find((card) => card.name === name)?.id ?? "";
  const move = (card, onto) => {
    world.do(world.gm, { type: "scene.moveCard", situation: "", card: id(card), onto: id(onto) });
    return cards()
      .map(({ name }) => name)
      .join("");
  };
  expect([move("a", "b"), move("c", "b"), move("c", "")]).toEqual(["bac", "cba", "bac"]);
});
