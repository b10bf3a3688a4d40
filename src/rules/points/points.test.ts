import { describe, expect, it } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { sceneInPlay } from "../model/index.ts";
import { historyFor } from "../play/history.ts";
import { seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { gmPurse } from "./purse.ts";

function table(preset) {
  const world = new TestWorld(preset);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const gm = (type, input = {}) => world.do(world.gm, { type, ...input });
  const spend = () => gm("points.adjust", { purse: CAMPAIGN, delta: -1 });
  const read = (user) => historyFor(seenBy(world, user, say), 50);
  return { world, ann, ben, gm, spend, read, pool: () => gmPurse(world).points };
}

describe("the GM's points", () => {
  it("start at 3 per player under the bowl, grow with a newcomer, and never reset", () => {
    const { world, gm, spend, pool } = table("aspectsOnly");
    expect(pool()).toBe(6);
    spend();
    gm("scene.end", { situation: gm("scene.begin", { name: "Dock" }) });
    gm("session.start");
    expect(pool()).toBe(5);
    world.player("Cy");
    expect(pool()).toBe(8);
    spend();
    expect(world.get(CAMPAIGN).points).toBe(7);
  });

  it("are 1 per PC in each scene under refresh, including one that nobody has named", () => {
    const { world, gm, spend, pool } = table("fourfold");
    expect(pool()).toBe(2);
    spend();
    world.aspect("", "Fog");
    expect(pool()).toBe(1);
    gm("scene.end", { situation: sceneInPlay(world).ref });
    expect(pool()).toBe(2);
    world.set(CAMPAIGN, { points: 9, owed: 1 });
    gm("scene.begin", { name: "Dock" });
    expect(pool()).toBe(3);
  });

  it("fill up when the world changes to the bowl", () => {
    const { world, spend, pool } = table("fourfold");
    spend();
    world.rules = { ...world.rules, economy: "bowl" };
    expect(pool()).toBe(6);
  });
});

it.each([
  ["fourfold", [3, 5]],
  ["aspectsOnly", [1, 5]],
])("a session under %s begins with %j", (preset, expected) => {
  const { world, ann, ben, gm } = table(preset);
  world.set(ann.character, { points: 1 });
  world.set(ben.character, { points: 5 });
  gm("session.start");
  expect([ann, ben].map(({ character }) => world.get(character).points)).toEqual(expected);
});

describe("the ledger", () => {
  it("tells the GM each command by what it touched", () => {
    const { world, ann, gm, read } = table("aspectsOnly");
    gm("scene.begin", { name: "Dock" });
    gm("aspect.move", { aspect: world.aspect("", "Fog"), to: ann.character });
    gm("scene.play", { situation: gm("scene.prepare", { name: "Vault" }) });
    world.undoLast();
    expect(read(world.gm).map(({ what, undone }) => [what, undone])).toEqual([
      ["Put Vault in play", true],
      ["Prepared Vault", false],
      ["Moved Fog to Ann", false],
      ["Wrote Fog on the scene", false],
      ["Began Dock", false],
    ]);
  });

  it("keeps hidden aspects and private rolls from those who may not see them", () => {
    const { world, ann, ben, gm, read } = table("aspectsOnly");
    gm("scene.explicit", { situation: "", explicit: true });
    world.aspect("", "Fog");
    gm("aspect.add", { text: "Trap", tilt: "detrimental", hidden: true });
    gm("aspect.mark", { aspect: gm("aspect.add", { text: "Spy", tilt: "detrimental" }), mark: "hidden", on: true });
    const aspect = world.aspect(ann.character, "Sly");
    const card = world.do(ann, { type: "check.start", actor: ann.character, mode: "self" });
    world.do(ann, { type: "roll.invoke", card, side: "actor", aspect });
    expect(read(ben).flatMap(({ points }) => points.map(({ delta }) => delta))).toEqual([6]);
    expect(JSON.stringify(read(ben))).not.toMatch(/Trap|Spy|Sly|check/);
    expect(read(world.gm)[0]).toMatchObject({ what: "Something out of sight", points: [{ detail: "" }] });
    expect(JSON.stringify(read(world.gm))).toContain("Trap");
  });
});
