import { describe, expect, test } from "vitest";
import { CAMPAIGN, idOf } from "../base/index.ts";
import { choicesFor } from "../cards/check/resolve.ts";
import { aspectsOn, totalOf, traitsOf } from "../model/index.ts";
import { standingOf } from "../people/harm/mob.ts";
import { wound } from "../people/harm/testing.ts";
import { boxesOf, consequenceIn, slotsFor, tracksOf } from "../people/harm/track.ts";
import { readyWeapons } from "../people/extra.ts";
import { mobBonus, revisionOf } from "../rolls/index.ts";
import { castOf, seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { arena } from "./testing.ts";

function showdown(rules = {}) {
  const table = arena("condensed", { order: "free" }, ["Ann", "Ben", "Cy", "Di"]);
  const boss = table.make("Boss: Queen, Fight +5, Lore +2, Proud");
  table.world.do(table.gm, { type: "bigBad.set", actor: boss, ...rules });
  table.world.do(table.gm, { type: "points.adjust", purse: CAMPAIGN, delta: 3 });
  const out = (actor = boss) => table.world.do(table.gm, { type: "harm.takenOut", actor, takenOut: true });
  return { ...table, boss, out };
}

describe("the solo bonus against four PCs", () => {
  test("rolls skills of +5 and +2 at +8 and +4", () => {
    const { world, boss, roll } = showdown({ rolls: true });
    const totals = traitsOf(world, boss).map(({ ref }) => {
      const card = world.get(roll(boss, [], 0, { traits: [idOf(ref)] }));
      return totalOf(card, card.sides[0]);
    });
    expect(totals).toEqual([8, 4]);
  });

  test.each([
    ["lowered", 3, 1],
    ["lowered", 2, 0],
    ["atLeastOne", 1, 1],
  ])("%s: a hit of %i becomes %i", (hits, shifts, left) => {
    const { pcs, boss, strike } = showdown({ hits });
    expect(strike(pcs[0], boss, shifts)).toBe(left);
  });

  test("makes a paid invoke +4, a free one +2, and those against it +1", () => {
    const { world, gm, players, pcs, boss, roll } = showdown({ invokes: true, guard: "one" });
    const aspect = world.aspect("", "Smoke", { invokes: ["npcs", "pcs"] });
    const card = roll(boss, [pcs[0]], 0);
    for (const [user, side] of [
      [gm, "actor"],
      [players[0], world.get(card).sides[1].id],
    ])
      for (const free of [false, true]) world.do(user, { type: "roll.invoke", card, side, aspect, free });
    expect(world.get(card).entries.map(({ value }) => value)).toEqual([4, 2, 1, 1]);
  });

  test("can leave only rerolls, and keep free invokes from stacking", () => {
    const { world, players, pcs, boss, roll } = showdown({ guard: "reroll", unstacked: true });
    const aspect = world.aspect("", "Smoke", { invokes: ["pcs", "pcs"] });
    const invoke = { type: "roll.invoke", card: roll(pcs[0], [boss], 0), side: "actor", aspect, free: true };
    const refusals = [false, true, true].map((reroll) => world.refusal(players[0], { ...invoke, reroll }));
    expect(refusals).toEqual(["onlyReroll", undefined, "noStacking"]);
  });
});

describe("immunity", () => {
  test("ends when the PCs win a challenge", () => {
    const { world, gm, players, pcs, boss, start, news } = showdown({ immune: true });
    const attack = start(pcs[0], [boss]);
    expect([world.refusal(players[0], attack), world.refusal(gm, start(boss, [pcs[0]]))]).toEqual([
      "immune",
      undefined,
    ]);
    const card = world.do(gm, { type: "bigBad.trial", actor: boss, kind: "challenge" });
    world.do(gm, { type: "challenge.addTask", card, name: "Break the ward" });
    const task = world.get(card).tasks[0].id;
    world.do(players[0], { type: "challenge.roll", card, task, actor: pcs[0], traits: attack.traits }, 4);
    world.do(gm, { type: "challenge.resolve", card, revision: revisionOf(world, world.get(card)) });
    expect(news().map(({ summary }) => summary)).toEqual(["Queen can now be harmed."]);
    expect(world.refusal(players[0], attack)).toBeUndefined();
  });

  test.each([
    [true, "exposed"],
    [false, "escaped"],
  ])("a contest that the PCs win (%s) leaves it %s", (won, kind) => {
    const { world, gm, pcs, boss, start, news } = showdown({ immune: true });
    const card = world.do(gm, { type: "bigBad.trial", actor: boss, kind: "contest" });
    while (world.get(card).open) {
      const { actor, traits } = start(won ? pcs[0] : boss, []);
      world.do(gm, { type: "contest.roll", card, actor, traits });
      world.do(gm, { type: "contest.score", card, revision: revisionOf(world, world.get(card)) });
    }
    expect([news()[0].kind, castOf(world).some(({ ref }) => ref === boss)]).toEqual([kind, won]);
  });
});

test("a minion takes the hit without rolling, until none is left", () => {
  const { world, gm, pcs, boss, make, roll, defend, strike } = showdown();
  const minion = make("Page, Fight +1");
  world.do(gm, { type: "bigBad.follower", actor: boss, who: minion, as: "minions", on: true });
  expect(strike(pcs[0], boss, 2)).toBe(2);
  expect([world.get(minion).takenOut, tracksOf(world, boss).flatMap(({ marked }) => marked)]).toEqual([true, []]);
  const card = world.get(defend(roll(pcs[0], [boss], 2), 0));
  expect(choicesFor(world, card, card.targets[0], say)[0].label).not.toContain("Page");
});

describe("a true form", () => {
  function masked(rules) {
    const table = showdown(rules);
    const form = table.make("Boss: Dragon");
    const fight = table.begin();
    table.world.do(table.gm, { type: "bigBad.form", actor: table.boss, form });
    return { ...table, form, fight };
  }

  test("waits unseen, takes the fallen one's place, and goes again on an undo", () => {
    const { world, players, boss, form, fight, out, roll, news } = masked();
    const standing = () =>
      fight().members.flatMap(({ able, person }) => (able && person.type === "npc" ? person.name : []));
    expect(
      JSON.stringify([castOf(world).map(({ ref }) => ref), seenBy(world, players[0], say).get(boss)]),
    ).not.toContain(form);
    roll(boss, [], 0);
    out();
    expect([standing(), fight().members.at(-1).waiting]).toEqual([["Dragon"], false]);
    expect(news()[0].summary).toBe("Queen falls, and rises as Dragon.");
    world.undoLast();
    expect(standing()).toEqual(["Queen"]);
  });

  test("can carry consequences over a step lighter", () => {
    const { world, boss, form, out } = masked({ carries: true });
    for (const key of ["mild", "moderate"]) world.set(wound(world, boss, key), { name: `A ${key} wound` });
    out();
    const held = slotsFor(world, form).map((slot) => [slot.key, consequenceIn(world, slot)?.name]);
    expect(held).toEqual([
      ["mild", "A moderate wound"],
      ["moderate", undefined],
    ]);
    expect(aspectsOn(world, form)).toHaveLength(1);
  });

  test("does not come to one who concedes", () => {
    const { world, gm, boss, form } = masked();
    world.do(gm, { type: "conflict.concede", actor: boss });
    expect(castOf(world).some(({ ref }) => ref === form)).toBe(false);
  });
});

test("parts fall with their core, and not it with them", () => {
  const { world, gm, boss, make, out } = showdown();
  const parts = ["Claw", "Tail"].map((name) => make(name));
  for (const who of parts) world.do(gm, { type: "bigBad.follower", actor: boss, who, as: "parts", on: true });
  const fallen = () => [boss, ...parts].map((ref) => world.get(ref).takenOut);
  out(parts[0]);
  expect(fallen()).toEqual([false, true, false]);
  out();
  expect(fallen()).toEqual([true, true, true]);
});

test("a big bad who is scaled up gains by it where nobody else has scale", () => {
  const { world, gm, pcs, boss, strike } = showdown();
  world.do(gm, { type: "scale.set", of: boss, level: 2 });
  expect(strike(boss, pcs[0], 1)).toBe(3);
});

describe("the Adversary Toolkit's enemies", () => {
  test.each([
    ["Threat", 6, [1, 2, 3, 4], 0, 1],
    ["Hitter", 6, [1], 2, 0],
    ["Boss", 7, [1, 2], 0, 2],
    ["Main NPC", 6, [1, 2], 0, 3],
  ])("against a best skill of +5, a %s peaks at %i", (kind, peak, boxes, weapon, slots) => {
    const { world, pcs, make } = arena("core");
    world.set(traitsOf(world, pcs[0])[0].ref, { rating: 5 });
    const npc = make(`${kind}: Brute, Fight`);
    expect([
      traitsOf(world, npc)[0].rating,
      boxesOf(world, tracksOf(world, npc, "boxes")[0]).map(({ value }) => value),
      readyWeapons(world, npc)[0]?.weapon ?? 0,
      slotsFor(world, npc).length,
    ]).toEqual([peak, boxes, weapon, slots]);
  });

  test("one that is made with a click has its peak to roll", () => {
    const { world, make } = arena("core");
    expect(traitsOf(world, make("", { kind: "boss" }))).toMatchObject([{ name: "Speciality", rating: 2 }]);
  });

  test.each(["core", "condensed", "accelerated"])("under %s, fillers share a track of one-point boxes", (preset) => {
    const { world, pcs, make, strike } = arena(preset);
    const group = make("Filler: 5 guards, Brawling +2");
    const state = () => [standingOf(world, world.get(group)), mobBonus(world, world.get(group))];
    const after = [1, 1, 3, 5, 1].map((shifts) => {
      strike(pcs[0], group, shifts);
      return state();
    });
    expect(after).toEqual([
      [5, 2],
      [4, 2],
      [3, 1],
      [1, 0],
      [0, 0],
    ]);
    expect(mobBonus(world, world.get(make("Filler: 12 rats, Bite +1")))).toBe(4);
  });
});
