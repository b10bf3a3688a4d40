import { describe, expect, it } from "vitest";
import { groupResult, surprises } from "../cards/surprise.ts";
import { skirmish } from "./testing.ts";

describe("popcorn order", () => {
  it("lets whoever acted pick the next, and the last pick who opens the next round, themselves included", () => {
    const { world, gm, ann, ben, fight, start, give, take, current } = skirmish("classicConflict");
    start();
    take("Ann");
    expect(world.refusal(ben, give("Ben"))).toBe("notYourPick");
    world.do(ann, give("Guard"));
    expect(world.refusal(gm, give("Ann"))).toBe("hasActed");
    world.do(gm, give("Dog"));
    world.do(gm, give("Ben"));
    world.do(ben, give("Ben"));
    expect([fight().encounter.round, current()]).toEqual([2, "Ben"]);
  });

  it.each([
    [{ Ann: 1, Guard: 2 }, "Guard"],
    [{ Ann: 2, Guard: 2 }, "Ann"],
  ])("settles disputed initiative with one roll: %o", (deltas, first) => {
    const { world, gm, combatant, start, current } = skirmish("classicConflict");
    const bid = (name) => world.do(gm, { type: "initiative.bid", combatant: combatant(name).ref, bid: true });
    bid("Ann");
    expect(world.refusal(gm, { type: "initiative.check", combatant: combatant("Ann").ref })).toBe("noInitiative");
    bid("Guard");
    start(deltas);
    expect(current()).toBe(first);
  });
});

describe("rated order", () => {
  const order = (table) => [0, 1, 2, 3].map(() => [table.current(), table.end()][0]);
  const rate = ({ world, actors }, name, key, rating) =>
    world.set(world.children(actors[name]).find((item) => item.type === "trait" && item.key === key).ref, { rating });

  it.each([
    ["core", "violent", "athletics"],
    ["core", "violent", "physique"],
    ["core", "mental", "rapport"],
    ["accelerated", "violent", "quick"],
    ["accelerated", "mental", "careful"],
  ])("in %s, a %s conflict goes to the higher %s", (preset, mood, key) => {
    const table = skirmish(preset, {}, { mood });
    rate(table, "Ben", key, 5);
    table.world.set(table.actors.Dog, { rating: 9 });
    table.start();
    expect(order(table)).toEqual(["Dog", "Ben", "Ann", "Guard"]);
    expect([table.fight().encounter.round, table.current()]).toEqual([2, "Dog"]);
  });

  it("skips someone who is taken out, and steps back across a round", () => {
    const table = skirmish("core");
    table.start();
    table.world.set(table.actors.Ben, { takenOut: true });
    expect(order(table)).toEqual(["Ann", "Guard", "Dog", "Ann"]);
    for (const [round, name] of [
      [2, "Ann"],
      [1, "Dog"],
      [1, "Guard"],
    ]) {
      table.world.do(table.gm, { type: "turn.back", ...table.at() });
      expect([table.fight().encounter.round, table.current()]).toEqual([round, name]);
    }
  });
});

it("in free order only notes who has acted", () => {
  const { world, ann, ben, fight, start, check } = skirmish("aspectsOnly");
  start();
  const cards = [world.do(ben, check("Ben")), world.do(ann, check("Ann")), world.do(ben, check("Ben"))];
  expect(cards.map((card) => world.get(card).irregular)).toEqual(["", "", ""]);
  expect(
    fight()
      .members.filter(({ acted }) => acted)
      .map(({ combatant }) => combatant.name),
  ).toEqual(["Ann", "Ben"]);
});

describe("a nonviolent encounter", () => {
  it("refuses nothing, runs down its clock, and checks initiative again on turning violent", () => {
    const { world, gm, ann, encounter, fight, at, start, check, combatant } = skirmish(
      "fourfold",
      {},
      { mood: "nonviolent", clock: { limit: 2, used: 0 } },
    );
    start({ Guard: 4 });
    expect([0, 1].map(() => world.get(world.do(ann, check("Ann"))).irregular)).toEqual(["", ""]);
    expect(world.refusal(ann, { type: "turn.deed", combatant: combatant("Ann").ref, what: "gear" })).toBeUndefined();
    for (let round = 0; round < 3; round++) world.do(gm, { type: "round.next", ...at() });
    expect(fight().encounter.clock).toEqual({ limit: 2, used: 2 });
    world.do(gm, { type: "encounter.set", encounter, mood: "violent" });
    expect([fight().running, combatant("Guard").initiative]).toEqual([false, null]);
  });
});

describe("surprise", () => {
  it.each([
    [[9], 9],
    [[9, 4], 9],
    [[9, 6, 4], 6],
    [[9, 6, 4, 3], 6],
  ])("a group that rolls %j reaches %i", (totals, result) => expect(groupResult(totals)).toBe(result));

  function ambush(rolls) {
    const table = skirmish();
    const { world, gm, encounter } = table;
    const card = world.do(gm, { type: "surprise.begin", encounter, side: "npcs" });
    world.do(gm, { type: "surprise.roll", card, sides: world.get(card).sides.map(({ id }) => id) }, ...rolls);
    return { ...table, card };
  }

  it("is none on a tie, or for the unprepared", () => {
    const tie = ambush([0, -1, 1, 0]);
    expect(tie.world.get(tie.card).sides[0].traits.map(({ key }) => key)).toEqual(["agility", "cautiously"]);
    expect(surprises(tie.world.get(tie.card))).toBe(false);
    const { world, gm, card } = ambush([0, 0, 4, 4]);
    world.do(gm, { type: "surprise.prepared", card, prepared: false });
    expect(world.refusal(gm, { type: "surprise.resolve", card, surprised: true })).toBe("totalsChanged");
  });

  it("gives the ambushers an opening round to themselves", () => {
    const { world, gm, ann, card, start, give, take, end, unused } = ambush([0, -1, 2, 0]);
    world.do(gm, { type: "surprise.resolve", card, surprised: true });
    start({ Ann: 4, Ben: 3, Guard: 0, Dog: -1 });
    expect([unused(), world.refusal(ann, give("Ann"))]).toEqual([["npcs 0", "npcs -1"], "cannotActYet"]);
    for (const name of ["Guard", "Dog"]) {
      take(name);
      end();
    }
    expect(unused()).toEqual(["pcs 4", "pcs 3", "npcs 0", "npcs -1"]);
  });
});

it("a mob of four with Notice +1 counts +4, and goes before someone with +3", () => {
  const { world, gm, actors, start, current } = skirmish("core");
  for (const pc of [actors.Ann, actors.Ben]) world.set(`${pc}.Item.${world.traits(pc, "notice")[0]}`, { rating: 3 });
  world.set(actors.Dog, { members: 4 });
  world.do(gm, { type: "npc.traits", actor: actors.Dog, text: "Notice +1" });
  start();
  expect(current()).toBe("Dog");
});
