import { describe, expect, it } from "vitest";
import { aspectsOn, sceneInPlay } from "../../model/index.ts";
import { gmPurse } from "../../points/index.ts";
import { seesCard } from "../../sight/index.ts";
import { TestWorld } from "../../testing.ts";
import { hasAftermath } from "./aftermath.ts";

function table(preset, changes = {}) {
  const world = new TestWorld(preset, changes);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const aspect = world.aspect(ann.character, "Reckless");
  const balances = () => [ann, ben].map(({ character }) => world.get(character).points);
  const compel = (user, input = {}) => world.do(user, { type: "compel.offer", who: ann.character, aspect, ...input });
  const settled = (dice, input = {}) => {
    const card = world.do(ann, { type: "check.start", actor: ann.character, roll: true, ...input }, dice);
    world.do(ann, world.resolution(card));
    return card;
  };
  return { world, ann, ben, aspect, balances, compel, settled };
}

describe("compels", () => {
  it.each([
    ["fourfold", "gm", true, [4, 3]],
    ["fourfold", "gm", false, [2, 3]],
    ["fourfold", "other", true, [4, 2]],
    ["fourfold", "self", true, [4, 3]],
    ["fourfold", "self", false, [3, 3]],
    ["aspectsOnly", "other", true, [4, 3]],
    ["aspectsOnly", "gm", false, [3, 3]],
    ["classicConflict", "gm", true, [3, 3]],
    ["classicConflict", "self", true, [4, 3]],
  ])("under %s, proposed by %s, accepted: %s", (preset, by, accept, expected) => {
    const { world, ann, ben, balances, compel } = table(preset);
    const card = compel({ gm: world.gm, other: ben, self: ann }[by]);
    const answer = { type: "compel.answer", card, accept };
    expect(world.refusal(by === "self" ? ann : ben, answer)).toBe("notAllowed");
    world.do(by === "self" ? world.gm : ann, answer);
    expect(balances()).toEqual(expected);
    expect(world.refusal(world.gm, answer)).toBe("closed");
  });

  it("cannot be refused without a point, nor accepted on terms that have changed", () => {
    const { world, ann, compel } = table("fourfold");
    world.set(ann.character, { points: 0 });
    const card = compel(world.gm);
    expect(world.refusal(ann, { type: "compel.answer", card, accept: false })).toBe("noPoints");
    world.do(world.gm, { type: "compel.describe", card, text: "The rope snaps" });
    expect(world.refusal(ann, { type: "compel.answer", card, accept: true, complication: "" })).toBe("changed");
  });

  it("give the proposer's point back when withdrawn, or when the scene ends", () => {
    const { world, ann, ben, balances, compel } = table("fourfold");
    const card = compel(ben);
    expect(() => compel(ben)).toThrow("alreadyCompelled");
    world.do(ben, { type: "compel.offer", who: ann.character, aspect: world.aspect(ann.character, "Vain") });
    expect(balances()).toEqual([3, 1]);
    world.do(ben, { type: "compel.withdraw", card });
    world.do(world.gm, { type: "scene.end", situation: "" });
    expect(balances()).toEqual([3, 3]);
  });

  it("pay the GM for an NPC, who must be in the scene and in sight", () => {
    const { world, ann } = table("fourfold");
    const who = world.npc("Guard");
    const offer = { type: "compel.offer", who, aspect: world.aspect(who, "Greedy") };
    expect(world.refusal(ann, offer)).toBe("gone");
    world.do(world.gm, { type: "scene.cast", situation: "", actor: who, hidden: true });
    expect(world.refusal(ann, offer)).toBe("gone");
    world.do(world.gm, { type: "scene.cast", situation: "", actor: who, hidden: false });
    world.do(world.gm, { type: "compel.answer", card: world.do(ann, offer), accept: true });
    expect(gmPurse(world).points).toBe(3);
  });

  it("attach to a check, and are as private as it is", () => {
    const { world, ann, ben, compel } = table("aspectsOnly");
    const check = world.do(ann, { type: "check.start", actor: ann.character, mode: "gm" });
    const card = compel(world.gm, { check });
    expect([ann, ben].map((user) => seesCard(user, world.get(card)))).toEqual([true, false]);
    world.do(ann, { type: "compel.answer", card, accept: true });
    expect(world.get(check).effects).toMatchObject([{ kind: "compelled", text: "Reckless" }]);
  });
});

describe("a question", () => {
  it.each([
    ["granted", undefined, "granted", 3],
    ["declined", undefined, "declined", 3],
    ["priced", "question.pay", "paid", 2],
    ["priced", "question.drop", "dropped", 3],
  ])("that is %s, then %s", (ruling, type, stage, points) => {
    const { world, ann, ben, balances } = table("aspectsOnly");
    const card = world.do(ann, { type: "question.ask", text: "A window?" });
    expect(world.refusal(ann, { type: "question.pay", card })).toBe("changed");
    world.do(world.gm, { type: "question.rule", card, ruling });
    expect(world.refusal(ben, { type: "question.drop", card })).toBe("notAllowed");
    if (type) world.do(ann, { type, card });
    expect(world.get(card)).toMatchObject({ stage, open: false });
    expect(balances()[0]).toBe(points);
  });
});

describe("a result that does not settle the matter", () => {
  it("gives the winner one free change, even in an explicit scene", () => {
    const { world, ann, settled } = table("aspectsOnly");
    world.do(world.gm, { type: "scene.explicit", situation: "", explicit: true });
    world.aspect("", "Fog");
    const [won, lost] = [settled(1), settled(-1)];
    expect(hasAftermath(world, ann, world.get(lost))).toBe(false);
    expect(world.refusal(world.gm, { type: "bargain.offer", card: won, price: "" })).toBe("noSuchAction");
    world.do(ann, { type: "aftermath.add", card: won, text: "Open Gate" });
    expect(world.refusal(ann, { type: "aftermath.add", card: won, text: "Another" })).toBe("closed");
    world.do(world.gm, { type: "aftermath.add", card: lost, text: "Alarm" });
    expect(aspectsOn(world, sceneInPlay(world).ref)).toHaveLength(3);
    expect(gmPurse(world).points).toBe(6);
  });

  it("reaches only the scene's visible aspects, and only until the scene ends", () => {
    const { world, ann, aspect, settled } = table("aspectsOnly");
    const hidden = world.aspect("", "Trap", { hidden: true });
    const card = settled(1);
    expect(world.refusal(ann, { type: "aftermath.remove", card, aspect })).toBe("notInPlay");
    expect(world.refusal(ann, { type: "aftermath.remove", card, aspect: hidden })).toBe("gone");
    world.do(world.gm, { type: "scene.end", situation: sceneInPlay(world).ref });
    expect(world.refusal(ann, { type: "aftermath.add", card, text: "Late" })).toBe("momentPassed");
  });

  it.each([
    ["Your coat", true, 6],
    ["", true, 7],
    ["", false, 6],
  ])("may be a bargain at the price %j, taken: %s", (price, take, pool) => {
    const { world, ann, settled } = table("aspectsOnly");
    const check = settled(-1);
    const card = world.do(world.gm, { type: "bargain.offer", card: check, price });
    expect(world.refusal(world.gm, { type: "aftermath.add", card: check, text: "Too" })).toBe("closed");
    world.do(ann, { type: "bargain.answer", card, take });
    expect(gmPurse(world).points).toBe(pool);
    expect(hasAftermath(world, world.gm, world.get(check))).toBe(!take);
  });

  it("is taken back with the result when the GM reopens the check", () => {
    const { world, ann, settled } = table("aspectsOnly");
    const check = settled(-1);
    const card = world.do(world.gm, { type: "bargain.offer", card: check, price: "" });
    world.do(ann, { type: "bargain.answer", card, take: true });
    world.do(world.gm, { type: "check.reopen", card: check, side: world.get(check).targets[0].side });
    expect(world.get(card)).toBeUndefined();
    expect(gmPurse(world).points).toBe(6);
  });
});

describe("a call", () => {
  it("gives each character one check at the GM's difficulty", () => {
    const { world, ann, ben } = table("aspectsOnly");
    const actors = [ann.character, ben.character];
    const card = world.do(world.gm, { type: "call.make", actors, difficulty: 4, secret: true });
    const answer = { type: "call.answer", card, actor: ann.character };
    expect(world.refusal(ben, answer)).toBe("notAllowed");
    const check = world.get(world.do(ann, answer));
    expect(check).toMatchObject({ blind: true, sides: [{ who: ann.character }, { base: 4 }] });
    expect(world.refusal(ann, answer)).toBe("alreadyRolled");
    world.do(ben, { ...answer, actor: ben.character });
    expect(world.get(card).open).toBe(false);
  });
});
