import { expect, test } from "vitest";
import { hitOf } from "../actions/index.ts";
import { idOf } from "../base/index.ts";
import { shiftsForSuccess } from "../cards/check/check.ts";
import { resultOf } from "../cards/check/resolve.ts";
import { contestTotal } from "../cards/contests/contest.ts";
import { talliesOf } from "../cards/exchange/tally.ts";
import { PRESETS } from "../options/index.ts";
import { skirmish } from "../turns/testing.ts";

function duel(scaling, levels = { Ann: 2 }, preset = "condensed") {
  const table = skirmish(preset, { scale: { ...PRESETS.core.scale, scaling } });
  const { world, gm, actors, check, traits } = table;
  for (const [name, scale] of Object.entries(levels)) world.set(actors[name], { scale });
  const roll = (from, to, action, dice, defence) => {
    const card = world.do(gm, check(from, { opponents: [actors[to]], action }), dice);
    const { side } = world.get(card).targets[0];
    world.do(gm, { type: "check.defend", card, side, traits: traits(to) }, defence);
    return card;
  };
  const result = (card, index = 0) => resultOf(world.get(card), world.get(card).targets[index]);
  const use = (card, way, side = "actor") => world.refusal(gm, { type: "roll.scale", card, side, use: way });
  return { ...table, roll, result, use, hit: (card) => hitOf(world, result(card)) };
}

test("two levels are +2 before the roll, or +4 after a success", () => {
  const { world, roll, result, use } = duel("choice");
  const card = roll("Ann", "Guard", "attack", 3, 2);
  expect(result(card).shifts).toBe(3);
  use(card, "after");
  expect(result(card)).toMatchObject({ shifts: 5, outcome: "style" });
  expect(shiftsForSuccess(world.get(card), world.get(card).targets[0])).toBe(4);
});

test.each([
  [1, -1],
  [2, 0],
])("at %i against 2, the bonus after gives nothing", (dice, shifts) => {
  const { roll, result, use } = duel("choice");
  const card = roll("Ann", "Guard", "attack", dice, 2);
  use(card, "after");
  expect(result(card).shifts).toBe(shifts);
});

test("two levels are two more free invokes on an advantage, and on nothing else", () => {
  const { world, gm, roll, use } = duel("choice");
  expect(use(roll("Ann", "Guard", "attack", 3, 2), "invokes")).toBe("noSuchAction");
  const card = roll("Ann", "Guard", "advantage", 3, 2);
  expect(use(card, "after", world.get(card).targets[0].side)).toBe("noSuchAction");
  use(card, "invokes");
  expect(world.get(world.do(gm, world.resolution(card))).invokes).toHaveLength(3);
});

test.each([
  ["both", 5, 0],
  ["rolls", 1, 3],
  ["harm", 0, 1],
])("the Toolkit's %s, two steps larger", (scaling, dealt, taken) => {
  const { world, actors, roll, hit, result, use } = duel(scaling);
  const card = roll("Ann", "Guard", "attack", 1, 2);
  expect(hit(card)).toBe(dealt);
  expect(use(card, "after")).toBe("noSuchAction");
  world.set(actors.Guard, { rating: 6 });
  expect(hit(roll("Guard", "Ann", "attack", 0, 1))).toBe(taken);
  expect(result(roll("Ann", "Dog", "advantage", 1, 1)).shifts).toBe(0);
});

test("an aspect confers scale on its bearer, and on a side that invokes it until that is taken back", () => {
  const { world, ann, actors, roll, result } = duel("choice", {});
  const card = roll("Ann", "Guard", "attack", 0, 0);
  world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: world.aspect("", "Ley Line", { scale: 3 }) });
  expect(result(card).shifts).toBe(5);
  world.do(ann, { type: "roll.takeBack", card, entry: world.get(card).entries.at(-1).id });
  expect(result(card).shifts).toBe(0);
  const veil = world.aspect(actors.Guard, "Veiled", { scale: 1 });
  expect(result(roll("Ann", "Guard", "attack", 0, 0)).shifts).toBe(-1);
  world.set(veil, { hidden: true });
  expect(result(roll("Ann", "Guard", "attack", 0, 0)).shifts).toBe(0);
});

test("where the table has no scale, only an NPC's counts", () => {
  const { roll, result } = duel("none", { Ann: 2, Guard: 1 });
  expect(result(roll("Guard", "Ann", "attack", 0, 0)).shifts).toBe(1);
});

test("scale counts against each target of a divided attack, and costs the other nothing", () => {
  const { world, gm, actors, check, result } = duel("choice", { Ann: 2, Dog: 2 });
  const card = world.do(gm, check("Ann", { opponents: [actors.Guard, actors.Dog] }), 4);
  for (const { side } of world.get(card).targets) world.do(gm, { type: "check.defend", card, side });
  expect([result(card).shifts, result(card, 1).shifts]).toEqual([4, 2]);
  world.do(gm, world.resolution(card));
  expect(result(card, 1).shifts).toBe(2);
});

test("in an exchange, the greater side adds it to its action and to its resistance", () => {
  const margins = (scale) => {
    const { world, gm, start, combatant, fight } = duel("choice", { Ann: scale }, "allAtOnce");
    start();
    const [card] = world.openCards();
    const [a, guard] = ["Ann", "Guard"].map((name) => idOf(combatant(name).ref));
    world.do(gm, { type: "exchange.declare", card, members: [a], action: "attack", targets: [guard] });
    world.do(gm, { type: "exchange.declare", card, members: [guard], action: "attack", targets: [a] });
    world.do(gm, { type: "exchange.reveal", card });
    world.do(gm, { type: "exchange.roll", card, sides: [a, guard] });
    return talliesOf(world, world.get(card), fight()).map(({ score }) => score);
  };
  const [ann, guard] = margins(0);
  expect(margins(2)).toEqual([ann + 2, guard - 2]);
});

test("in a contest, a roll gains the lead over the greatest rival", () => {
  const { world, gm, ann, actors, traits } = duel("choice", { Ann: 3, Dog: 1 });
  const card = world.do(gm, { type: "contest.start" });
  for (const actor of [actors.Guard, actors.Dog])
    world.do(gm, { type: "contest.enlist", card, contender: world.get(card).contenders[1].id, actor });
  world.do(ann, { type: "contest.roll", card, actor: actors.Ann, traits: traits("Ann") });
  expect(contestTotal(world, world.get(card), world.get(card).contenders[0])).toBe(2);
});
