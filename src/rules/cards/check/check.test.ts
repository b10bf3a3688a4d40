import { describe, expect, it } from "vitest";
import { CAMPAIGN } from "../../base/index.ts";
import { rehearse } from "../../decide.ts";
import { seesCard } from "../../sight/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { oddsFor, tallyOf } from "./check.ts";

const standing = (world, card, index = 0) => tallyOf(world.get(card), world.get(card).targets[index]);

describe("the six steps", () => {
  it("plays the worked case", () => {
    const world = new TestWorld("aspectsOnly");
    const [ann, ben] = [world.player("Ann"), world.player("Ben")];
    world.set(CAMPAIGN, { points: 6 });
    const [witty, briefed] = [world.aspect(ann.character, "Witty"), world.aspect(ann.character, "Briefed")];
    const loud = world.aspect(ben.character, "Loud");
    const [stern, crowd] = [world.aspect("", "Stern"), world.aspect("", "Crowd")];
    const card = world.do(ann, { type: "check.start", actor: ann.character });
    const side = world.get(card).targets[0].side;
    world.do(ann, { type: "check.obvious", card, side: "actor", aspect: witty });
    world.do(world.gm, { type: "check.obvious", card, side, aspect: stern });
    expect(standing(world, card)).toMatchObject({ total: 2, against: 2, ready: false });
    expect(oddsFor(world.get(card)).succeed).toBeCloseTo(50 / 81);
    world.do(world.gm, { type: "roll.invoke", card, side, aspect: crowd });
    world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: briefed });
    world.do(ann, { type: "check.roll", card }, -1);
    expect(standing(world, card)).toMatchObject({ total: 3, against: 4, outcome: "fail" });
    world.do(ben, { type: "roll.invoke", card, side: "actor", aspect: loud });
    world.do(ann, world.resolution(card));
    expect(world.get(card)).toMatchObject({
      open: false,
      targets: [{ result: { total: 5, shifts: 1, outcome: "succeed" } }],
    });
    expect([ann.character, ben.character].map((ref) => world.get(ref).points)).toEqual([2, 2]);
    expect(world.get(card).entries.map(({ after }) => after)).toEqual([0, 0, 0, 0, 1]);
  });
});

function duel(preset = "fourfold", changes = {}) {
  const world = new TestWorld(preset, changes);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const guard = world.npc("Guard", { rating: preset === "fourfold" ? 7 : 2 });
  world.do(world.gm, { type: "scene.begin", name: "Yard" });
  const traits =
    preset === "fourfold" ? world.traits(ann.character, "might", "cleverly") : world.traits(ann.character, "physique");
  const start = (dice, more = {}) =>
    world.do(ann, { type: "check.start", actor: ann.character, traits, ...more }, dice);
  return { world, ann, ben, guard, start, gm: world.gm };
}

describe("difficulty", () => {
  it("adds 2 for each aspect that is a problem for every check, against a number only", () => {
    const { world, guard, start } = duel();
    world.aspect("", "Dark", { problem: true });
    world.aspect("", "Oil", { problem: true, hidden: true });
    expect(standing(world, start(0)).against).toBe(11);
    expect(world.get(start(0, { opponents: [guard] })).entries).toEqual([]);
    expect(standing(world, world.do(world.gm, { type: "check.start", actor: guard })).against).toBe(7);
  });

  it("gives the actor one obvious aspect, which that side cannot then pay for, though the other side can", () => {
    const { world, ann, gm, start } = duel();
    const [rope, fog] = [world.aspect("", "Rope"), world.aspect("", "Fog")];
    const card = start(0);
    const side = world.get(card).targets[0].side;
    world.do(ann, { type: "check.obvious", card, side: "actor", aspect: rope });
    expect(world.refusal(ann, { type: "check.obvious", card, side: "actor", aspect: fog })).toBe("noObvious");
    expect(world.refusal(ann, { type: "check.obvious", card, side, aspect: fog })).toBe("notAllowed");
    expect(world.refusal(ann, { type: "roll.invoke", card, side: "actor", aspect: rope })).toBe("aspectUsed");
    world.do(gm, { type: "roll.invoke", card, side, aspect: rope });
    expect(standing(world, card)).toMatchObject({ total: 9, against: 9 });
  });

  it("drops the obvious aspects and keeps the paid ones when an opponent is named", () => {
    const { world, ann, gm, guard, start } = duel();
    const [rope, fog] = [world.aspect("", "Rope"), world.aspect("", "Fog")];
    const card = start(0);
    world.do(ann, { type: "check.obvious", card, side: "actor", aspect: rope });
    world.do(gm, { type: "roll.invoke", card, side: world.get(card).targets[0].side, aspect: fog });
    expect(world.refusal(ann, { type: "check.opponent", card, opponent: guard, on: true })).toBe("answered");
    world.do(gm, { type: "check.opponent", card, opponent: guard, on: true });
    world.do(gm, { type: "check.defend", card, side: world.get(card).targets[0].side }, 0);
    expect(standing(world, card)).toMatchObject({ total: 7, against: 9 });
  });
});

describe("resolving", () => {
  it.each([
    [-1, "ann"],
    [0, "ben"],
    [2, "ben"],
  ])("at %i shifts, %s takes the result", (shifts, decider) => {
    const { world, ann, ben, start } = duel();
    const card = start(shifts, { opponents: [ben.character] });
    const side = world.get(card).targets[0].side;
    expect(world.refusal(ann, { type: "check.defend", card, side })).toBe("notAllowed");
    world.do(ben, { type: "check.defend", card, side, traits: world.traits(ben.character, "might", "cleverly") }, 0);
    const [behind, ahead] = decider === "ann" ? [ann, ben] : [ben, ann];
    expect(world.refusal(ahead, world.resolution(card))).toBe("notYourCall");
    expect(world.refusal(behind, world.resolution(card))).toBeUndefined();
  });

  it("refuses a decision made on totals that have since changed, even if the difference is the same", () => {
    const { world, ann, ben, gm, start } = duel();
    const fog = world.aspect("", "Fog");
    const card = start(1);
    const seen = world.resolution(card);
    world.do(ben, { type: "roll.invoke", card, side: "actor", aspect: fog });
    world.do(gm, { type: "roll.invoke", card, side: seen.side, aspect: fog });
    expect(world.refusal(ann, seen)).toBe("totalsChanged");
    expect(world.get(card).open).toBe(true);
  });

  it("waits for a hold, unless the GM resolves", () => {
    const { world, ann, ben, gm, start } = duel();
    const card = start(1);
    world.do(ben, { type: "check.hold", card, hold: true });
    expect(world.refusal(ann, world.resolution(card))).toBe("onHold");
    expect(world.refusal(gm, world.resolution(card))).toBeUndefined();
  });

  it("lets the GM overrule the totals", () => {
    const { world, ann, gm, start } = duel();
    const card = start(-3);
    world.do(gm, { type: "check.overrule", card, side: world.get(card).targets[0].side, outcome: "style" });
    world.do(ann, world.resolution(card));
    expect(world.get(card).effects.map(({ kind }) => kind)).toEqual(["boost"]);
  });

  it("reopens by taking the outcome back, and asks first if something has built on it", () => {
    const { world, ann, gm, start } = duel();
    const card = start(3);
    const side = world.get(card).targets[0].side;
    world.do(ann, world.resolution(card));
    const boost = world.get(card).effects[0].aspect;
    world.do(ann, { type: "roll.name", card, aspect: boost, text: "Momentum" });
    world.do(gm, { type: "check.reopen", card, side });
    expect([world.get(boost), world.get(card).open, world.get(card).effects]).toEqual([undefined, true, []]);

    world.do(ann, world.resolution(card));
    world.do(ann, {
      type: "roll.invoke",
      card: start(0),
      side: "actor",
      aspect: world.get(card).effects[0].aspect,
      free: true,
    });
    expect(world.refusal(gm, { type: "check.reopen", card, side })).toBe("undoMore");
    world.do(gm, { type: "check.reopen", card, side });
    expect(world.children(ann.character).filter(({ kind }) => kind === "boost")).toEqual([]);
  });

  it("closes without effect when the scene ends, and the points stay spent", () => {
    const { world, ann, gm, start } = duel();
    const card = start(3);
    world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: world.aspect("", "Fog") });
    world.do(gm, { type: "scene.end", situation: world.get(CAMPAIGN).situation });
    expect(world.get(card)).toMatchObject({ open: false, effects: [], targets: [{ result: null }] });
    expect(world.get(ann.character).points).toBe(2);
  });
});

describe("several targets", () => {
  it("divides what exceeds the ladder's zero, and a settled target keeps its part", () => {
    const { world, ann, gm, guard, start } = duel();
    const card = start(4, { opponents: [guard, world.npc("Dog", { rating: 7 })] });
    const [first, second] = world.get(card).targets.map(({ side }) => side);
    const shares = () => [0, 1].map((index) => standing(world, card, index).total);
    expect(shares()).toEqual([9, 8]);
    world.do(ann, { type: "check.split", card, side: first });
    expect(shares()).toEqual([10, 7]);
    world.do(gm, { type: "check.defend", card, side: first }, 2);
    world.do(gm, world.resolution(card));
    world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: world.aspect("", "Fog") });
    expect(shares()).toEqual([10, 9]);
    world.do(gm, { type: "check.defend", card, side: second }, 0);
    world.do(gm, world.resolution(card, undefined, { target: 1 }));
    expect(world.get(card).open).toBe(false);
  });
});

describe("private rolls", () => {
  it.each([
    ["public", true, true],
    ["gm", true, false],
    ["blind", false, false],
    ["self", true, false],
  ])("a %s check is seen by its roller: %s, and by others: %s", (mode, roller, others) => {
    const { world, ann, ben, start } = duel();
    const card = start(1, { mode });
    expect([ann, ben].map((user) => seesCard(user, world.get(card)))).toEqual([roller, others]);
    const invoke = { type: "roll.invoke", card, side: "actor", aspect: world.aspect("", "Fog") };
    expect(world.refusal(ben, invoke)).toBe(others ? undefined : "gone");
    const { rolls } = rehearse(world, ann, { type: "check.start", actor: "", mode }, say);
    expect(rolls.map(({ secret }) => secret)).toEqual([!others]);
  });

  it("keeps a blind result out of the card's summary", () => {
    const { world, gm, start } = duel();
    const card = start(1, { mode: "blind" });
    world.do(gm, world.resolution(card));
    expect(world.get(card).summary).toBe("Ann makes a check.");
  });
});
