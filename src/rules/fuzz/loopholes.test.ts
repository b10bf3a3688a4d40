import { describe, expect, test } from "vitest";
import { rehearse } from "../decide.ts";
import { stressBar } from "../people/harm/track.ts";
import { rowFor } from "../people/stunts/effect.ts";
import { historyFor } from "../play/history.ts";
import { castOf, seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { skirmish } from "../turns/testing.ts";

describe("a player cannot shed their opposition", () => {
  const against = (t, card) => t.world.get(card).targets[0].side;
  const aim = (t, card) => ({ type: "check.opponent", card, opponent: t.actors.Dog, on: true });

  test.each([
    { type: "check.number", value: 12 },
    { type: "check.modifier", value: 2 },
    { type: "check.obvious", text: "Pitch Dark" },
    { type: "check.overrule", outcome: "fail" },
  ])("after the GM's $type", (ruling) => {
    const t = skirmish();
    const card = t.world.do(t.ann, t.check("Ann"));
    expect(rehearse(t.world, t.ann, aim(t, card), say).refusal).toBeUndefined();
    t.world.do(t.gm, { ...ruling, card, side: against(t, card) });
    expect(t.world.refusal(t.ann, aim(t, card))).toBe("oppositionSet");
    expect(t.world.refusal(t.gm, aim(t, card))).toBeUndefined();
  });

  test("by calling the attack a block once the defence is rolled", () => {
    const t = skirmish();
    t.start({ Ann: 4 });
    const card = t.world.do(t.ann, t.check("Ann", { opponents: [t.actors.Guard] }));
    t.world.do(t.gm, { type: "check.defend", card, side: against(t, card) }, 4);
    expect(t.world.refusal(t.ann, { type: "check.action", card, action: "block" })).toBe("answered");
  });
});

test("a reopening takes a hit back with all that built on it, so that it cannot land twice", () => {
  const { world, gm, ann, actors, check } = skirmish();
  const card = world.do(ann, check("Ann", { opponents: [actors.Guard] }), 1);
  const { side } = world.get(card).targets[0];
  world.do(gm, { type: "check.defend", card, side });
  world.do(gm, world.resolution(card));
  world.do(gm, { type: "harm.stress", actor: actors.Guard, value: -1, relative: true });
  world.do(gm, { type: "check.reopen", card, side });
  expect(stressBar(world, actors.Guard)).toEqual({ value: 2, max: 2 });
  expect(world.get(card)).toMatchObject({ open: true, effects: [] });
});

test.each([
  ["its cost has risen", (world, stunt) => world.set(stunt, { rows: [rowFor("bonus", { cost: 9 })] })],
  ["its cost has gone", (world, stunt) => world.set(stunt, { rows: [rowFor("bonus")] })],
  ["it has been deleted", (world, stunt) => world.delete(stunt)],
])("a withdrawn stunt gives back what was paid, though %s", (_, change) => {
  const { world, gm, ann, check } = skirmish();
  const stunt = world.stunt(ann.character, { effect: "bonus", cost: 2 });
  const card = world.do(ann, check("Ann", { stunt }));
  expect(world.get(ann.character).points).toBe(1);
  change(world, stunt);
  world.do(gm, { type: "check.strike", card, entry: world.get(card).entries[0].id });
  expect(world.get(ann.character).points).toBe(3);
});

test("someone else's stunt is refused without being named", () => {
  const { world, ann, actors, check } = skirmish();
  const stunt = world.stunt(actors.Guard, { effect: "bonus" });
  expect(world.try(ann, check("Ann", { stunt })).refusal).toEqual({ key: "gone", data: {} });
});

test.each(["free", "simultaneous"])("in %s order a player takes only their own turn", (order) => {
  const t = skirmish("core", { order });
  t.start();
  const refusals = ["Guard", "Ben", "Ann"].map((name) => t.world.refusal(t.ann, t.give(name)));
  expect(refusals).toEqual(["notAllowed", "notAllowed", undefined]);
});

test("an encounter that is prepared for later is no part of the cast until it starts", () => {
  const { world, gm, ann } = skirmish();
  const later = world.encounter([world.npc("Dragon")]);
  const cast = () => castOf(seenBy(world, ann, say)).map(({ name }) => name);
  expect(cast()).toEqual(["Ann", "Ben", "Guard", "Dog"]);
  world.do(gm, { type: "encounter.start", encounter: later });
  expect(cast()).toContain("Dragon");
});

test.each(["{", "", "7", '[{"ref":1}]'])("a log record damaged to %j says so, and the rest still works", (steps) => {
  const { world, gm, ann } = skirmish();
  for (const delta of [1, 1]) world.do(gm, { type: "points.adjust", purse: ann.character, delta });
  world.records[1] = { ...world.records[1], steps };
  expect(historyFor(seenBy(world, gm, say), 2)[1].what).toBe("This record is damaged");
  expect(world.undoLast().refusal).toBeUndefined();
  expect(world.undoLast().refusal.key).toBe("undoDamaged");
  expect(world.get(ann.character).points).toBe(4);
});
