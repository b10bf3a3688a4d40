import { describe, expect, it } from "vitest";
import { tallyOf } from "../cards/check/check.ts";
import { metresPerUnit } from "../model/index.ts";
import { extrasOf } from "../people/extra.ts";
import { rangeBetween } from "./space/spaces.ts";
import { skirmish } from "./testing.ts";

function annsTurn(fields = {}) {
  const table = skirmish("fourfold", {}, fields);
  table.start({ Ann: 3, Ben: 2, Guard: 0, Dog: 0 });
  const { world, ann, combatant, actors } = table;
  return {
    ...table,
    deed: (what, user = ann) => world.refusal(user, { type: "turn.deed", combatant: combatant("Ann").ref, what }),
    move: (other, band) =>
      world.refusal(ann, { type: "move.toBand", combatant: combatant("Ann").ref, other: combatant(other).ref, band }),
    walk: (metres) => world.refusal(ann, { type: "move.walk", combatant: combatant("Ann").ref, metres }),
    spent: () => combatant("Ann").spent.actions.map(({ cost, what }) => `${cost} ${what}`),
    range: (other) => rangeBetween(world, actors.Ann, actors[other]),
  };
}

describe("the turn's actions", () => {
  it("are spent by doing the thing, which also takes the open slot", () => {
    const { world, ann, check, current, deed, spent } = annsTurn();
    world.do(ann, check("Ann"));
    expect([current(), deed("gear"), deed("aim")]).toEqual(["Ann", undefined, "noMinorLeft"]);
    expect([1, 2, 3, 4].map(() => deed("quip"))).toEqual([undefined, undefined, undefined, undefined]);
    expect(spent().slice(0, 2)).toEqual(["major check", "minor gear"]);
  });

  it("allow a second minor for the major, and never refuse the GM", () => {
    const { world, gm, ann, check, deed } = annsTurn();
    expect([deed("gear"), deed("gear"), deed("gear"), deed("gear", gm)]).toEqual([
      undefined,
      undefined,
      "noMinorLeft",
      undefined,
    ]);
    expect(world.get(world.do(ann, check("Ann"))).irregular).toBe("overBudget");
  });

  it("still roll a check out of turn, which only the GM can apply", () => {
    const { world, gm, ben, take, check, current } = annsTurn();
    take("Ann");
    const card = world.do(ben, check("Ben"), 1);
    expect([world.get(card).irregular, current()]).toEqual(["outOfTurn", "Ann"]);
    expect([world.refusal(ben, world.resolution(card)), world.refusal(gm, world.resolution(card))]).toEqual([
      "gmApplies",
      undefined,
    ]);
  });

  it("give the major back when a check is dropped before its dice", () => {
    const { world, ann, check, spent } = annsTurn();
    world.do(ann, { type: "check.cancel", card: world.do(ann, check("Ann", { roll: false })) });
    expect(spent()).toEqual([]);
  });
});

describe("range bands", () => {
  it("move to a band of someone, on the mover's side", () => {
    const { move, range, spent } = annsTurn();
    expect([range("Ben"), range("Guard")]).toEqual(["close", "near"]);
    expect([move("Guard", "close"), range("Guard"), range("Ben"), spent()]).toEqual([
      undefined,
      "close",
      "near",
      ["minor move"],
    ]);
    expect([move("Guard", "far"), range("Ben"), spent()]).toEqual([undefined, "far", ["major move"]]);
    expect([move("Guard", "distant"), range("Guard")]).toEqual(["tooFar", "far"]);
  });

  it("add small steps up", () => {
    const { world, ann, check, walk, spent } = annsTurn();
    expect([walk(2), spent()]).toEqual([undefined, ["incidental move"]]);
    expect([walk(2), spent()]).toEqual([undefined, ["minor move"]]);
    expect([walk(7), spent()]).toEqual([undefined, ["major move"]]);
    expect([world.undoLast().refusal, spent()]).toEqual([undefined, ["minor move"]]);
    world.do(ann, check("Ann"));
    expect([walk(6), walk(1)]).toEqual([undefined, "noMoveLeft"]);
  });

  it("come from the map where both have tokens", () => {
    const { world, combatant, move, range } = annsTurn();
    for (const name of ["Ann", "Guard"]) world.set(combatant(name).ref, { token: name });
    world.distances.set("Ann Guard", 101);
    expect([range("Guard"), move("Guard", "far")]).toEqual(["beyond", "dragToken"]);
  });

  it.each([
    ["ft", 5, 0.3048],
    [" Feet ", 5, 0.3048],
    ["m.", 1.5, 1],
    ["squares", 1, 2],
    ["", 5, 0.4],
  ])("read the map unit %j", (units, perSpace, metres) => expect(metresPerUnit(units, perSpace)).toBe(metres));
});

describe("gear", () => {
  it("is drawn, fired empty and reloaded, and aim adds 1 to the next attack only", () => {
    const { world, gm, ann, actors, at, check, deed } = annsTurn();
    const gear = world.item(actors.Ann, "extra", { name: "Pistol", weapon: 1, shots: 1, reach: "close" });
    world.do(ann, { type: "gear.hold", gear, inHand: true });
    deed("aim");
    world.do(gm, { type: "round.next", ...at() });
    const card = world.do(ann, check("Ann", { opponents: [actors.Guard] }), 0);
    world.do(gm, { type: "check.defend", card, side: world.get(card).targets[0].side }, 0);
    expect(tallyOf(world.get(card), world.get(card).targets[0]).total).toBe(8);
    world.do(gm, world.resolution(card));
    expect(world.get(card).effects[0]).toMatchObject({ kind: "hit", count: 2 });
    expect(world.get(world.do(ann, check("Ann", { opponents: [actors.Dog] })))).toMatchObject({
      weapon: null,
      entries: [],
    });
    world.do(ann, { type: "gear.reload", gear });
    expect(world.get(gear).fired).toBe(0);
  });

  it("loses its aim on moving", () => {
    const { combatant, deed, walk } = annsTurn();
    deed("aim");
    walk(1);
    expect(combatant("Ann").aiming).toBe(false);
  });

  it("is dropped, picked up, and handed to someone Close", () => {
    const { world, ann, actors, spent } = annsTurn();
    const lying = world.do(ann, { type: "gear.drop", gear: world.item(actors.Ann, "extra", { name: "Key" }) });
    const gear = world.do(ann, { type: "gear.pickUp", gear: lying, actor: actors.Ann });
    expect(world.refusal(ann, { type: "gear.hand", gear, to: actors.Guard })).toBe("notClose");
    world.do(ann, { type: "gear.hand", gear, to: actors.Ben });
    expect([actors.Ann, actors.Ben].map((actor) => extrasOf(world, actor).map(({ name }) => name))).toEqual([
      [],
      ["Key"],
    ]);
    expect(spent()).toEqual(["incidental drop", "incidental pickUp", "minor hand"]);
  });
});
