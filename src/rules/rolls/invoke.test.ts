import { describe, expect, it } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { tallyOf } from "../cards/check/check.ts";
import { seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { invokeOptions } from "./invoke.ts";

function setUp(changes = {}) {
  const world = new TestWorld("fourfold", changes);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  world.do(world.gm, { type: "scene.begin", name: "Yard" });
  const traits = world.traits(ann.character, "might", "cleverly");
  const card = world.do(ann, { type: "check.start", actor: ann.character, traits }, -2);
  const against = world.get(card).targets[0].side;
  const invoke = (aspect, more = {}) => ({ type: "roll.invoke", card, side: "actor", aspect, ...more });
  const total = () => tallyOf(world.get(card), world.get(card).targets[0]).total;
  const points = () => [ann.character, ben.character, CAMPAIGN].map((ref) => world.get(ref).points);
  return { world, ann, ben, gm: world.gm, card, against, invoke, total, points };
}

describe("paying", () => {
  it("takes the point from whoever spends, on either side", () => {
    const { world, ben, gm, against, invoke, points } = setUp();
    const [fog, mud] = [world.aspect("", "Fog"), world.aspect("", "Mud")];
    world.do(ben, invoke(fog));
    world.do(ben, invoke(fog, { side: against }));
    world.do(gm, invoke(mud, { side: against }));
    expect(points()).toEqual([3, 1, 1]);
  });

  it("never goes below 0", () => {
    const { world, ann, invoke, total } = setUp();
    world.set(ann.character, { points: 0 });
    expect(world.refusal(ann, invoke(world.aspect("", "Fog")))).toBe("noPoints");
    expect(total()).toBe(5);
  });

  it("owes a character a point for a paid invoke of their own aspect against them, but not for a free one", () => {
    const { world, ann, gm, against, invoke } = setUp();
    const limp = world.aspect(ann.character, "Limp", { invokes: ["npcs"] });
    world.do(gm, invoke(limp, { side: against, free: true }));
    expect(world.get(ann.character).owed).toBe(0);
    world.do(gm, invoke(limp, { side: against }));
    world.do(ann, invoke(limp));
    expect(world.get(ann.character).owed).toBe(1);
  });
});

describe("free invokes", () => {
  it("stack with each other and with one paid invoke", () => {
    const { world, ann, ben, invoke, total, points } = setUp();
    const fog = world.aspect("", "Fog", { invokes: [ann.character, "pcs"] });
    world.do(ann, invoke(fog, { free: true }));
    expect(world.get(fog).invokes).toEqual(["pcs"]);
    world.do(ben, invoke(fog, { free: true }));
    world.do(ann, invoke(fog));
    expect(world.refusal(ben, invoke(fog))).toBe("aspectUsed");
    expect([total(), points()]).toEqual([11, [2, 3, 2]]);
  });

  it("belong to their holder, and one that is gone never turns into a point", () => {
    const { world, ann, ben, gm, against, invoke, points } = setUp();
    const fog = world.aspect("", "Fog", { invokes: [ben.character] });
    expect(world.refusal(ann, invoke(fog, { free: true }))).toBe("noFreeInvoke");
    expect(world.refusal(gm, invoke(fog, { side: against, free: true }))).toBe("noFreeInvoke");
    world.do(ben, { type: "aspect.invokes", aspect: fog, from: ben.character, to: ann.character });
    world.do(ann, invoke(fog, { free: true }));
    expect(points()).toEqual([3, 3, 2]);
  });

  it("take a boost with them, and a boost cannot be paid for", () => {
    const { world, ann, ben, invoke } = setUp();
    const boost = world.aspect(ann.character, "Edge", { kind: "boost", invokes: [ann.character] });
    expect(world.refusal(ben, invoke(boost))).toBe("boostNotYours");
    world.do(ann, invoke(boost, { free: true }));
    expect(world.get(boost)).toBeUndefined();
  });

  it("are offered first, and a hidden aspect is not offered to a player or named in a refusal", () => {
    const { world, ann, card, invoke } = setUp();
    world.aspect(ann.character, "Mine");
    world.aspect("", "Fog", { invokes: ["pcs"] });
    const secret = world.aspect("", "Trap", { hidden: true });
    const check = world.get(card);
    expect(
      invokeOptions(seenBy(world, ann, say), ann, check, check.sides[0]).map(({ aspect, free }) => [aspect.name, free]),
    ).toEqual([
      ["Fog", 1],
      ["Mine", 0],
    ]);
    expect(world.try(ann, invoke(secret)).refusal).toEqual({ key: "gone", data: {} });
  });
});

describe("rerolls", () => {
  it("replace the roller's own dice, where the rules have them", () => {
    const { world, ann, ben, invoke, total } = setUp();
    const fog = world.aspect("", "Fog");
    expect(world.refusal(ben, invoke(fog, { reroll: true }))).toBe("notYourDice");
    world.do(ann, invoke(fog, { reroll: true }), 3);
    expect(total()).toBe(10);
    const strict = setUp({ reroll: false });
    expect(strict.world.refusal(strict.ann, strict.invoke(strict.world.aspect("", "Fog"), { reroll: true }))).toBe(
      "noReroll",
    );
  });
});

describe("taking back", () => {
  it.each([
    ["a point", {}, false],
    ["a free invoke", { invokes: ["pcs"] }, true],
    ["a boost", { kind: "boost", invokes: ["pcs"] }, true],
  ])("returns %s", (_, fields, free) => {
    const { world, ann, card, invoke, total, points } = setUp();
    world.do(ann, invoke(world.aspect(ann.character, "Fog", fields), { free }));
    world.do(ann, { type: "roll.takeBack", card, entry: world.get(card).entries[0].id });
    expect([total(), points()]).toEqual([5, [3, 3, 2]]);
    expect(world.children(ann.character).find(({ name }) => name === "Fog")).toMatchObject(fields);
  });

  it("is too late once someone answers or dice fall", () => {
    const { world, ann, ben, gm, card, against, invoke } = setUp();
    const [fog, mud] = [world.aspect("", "Fog"), world.aspect("", "Mud")];
    const takeBack = (index) => ({ type: "roll.takeBack", card, entry: world.get(card).entries[index].id });
    world.do(ann, invoke(fog));
    expect(world.refusal(ben, takeBack(0))).toBe("notAllowed");
    world.do(gm, invoke(fog, { side: against }));
    expect(world.refusal(ann, takeBack(0))).toBe("answered");
    world.do(ann, invoke(mud, { reroll: true }), 0);
    expect(world.refusal(ann, takeBack(2))).toBe("answered");
  });
});

it("names a new aspect while invoking it, in an implicit scene only", () => {
  const { world, ann, gm, invoke, total } = setUp();
  const made = world.do(ann, invoke("", { text: " Loose Tiles " }));
  expect([world.get(made).name, total()]).toEqual(["Loose Tiles", 7]);
  world.do(gm, { type: "scene.explicit", situation: world.get(CAMPAIGN).situation, explicit: true });
  expect(world.refusal(ann, invoke("", { text: "Rain" }))).toBe("explicitScene");
});
