import { expect, test } from "vitest";
import { skirmish } from "../../turns/testing.ts";
import { isPlain } from "./check.ts";

function rolled(preset = "core", fields = {}) {
  const table = skirmish(preset);
  const { world, ann, check } = table;
  const card = world.do(ann, check("Ann", fields), 4);
  return { ...table, card, side: world.get(card).targets[0].side, now: () => world.get(card) };
}

test.each([
  ["core", {}, true],
  ["accelerated", { action: "advantage" }, true],
  ["core", { difficulty: 0 }, false],
  ["core", { plain: false }, false],
  ["fourfold", {}, false],
  ["fourfold", { plain: true }, true],
])("under %s, a roll with %j is plain: %s", (preset, fields, plain) => {
  expect(isPlain(rolled(preset, fields).now())).toBe(plain);
});

test("a plain roll can be invoked on, and has no outcome until it is judged", () => {
  const { world, gm, ann, ben, card, side, now } = rolled();
  world.do(ann, { type: "roll.invoke", card, side: "actor", aspect: world.aspect("", "Fog") });
  expect(now().summary).toBe("Ann rolls 6.");
  expect(world.refusal(gm, world.resolution(card))).toBe("noDifficulty");
  expect(world.refusal(ben, { type: "check.number", card, side, value: 1 })).toBe("notAllowed");
  world.do(gm, { type: "check.number", card, side, value: 4 });
  expect(world.refusal(ann, { type: "check.number", card, side, value: 1 })).toBe("notAllowed");
  world.do(ann, world.resolution(card));
  expect(now().targets[0].result).toMatchObject({ outcome: "succeed", shifts: 2 });
});

test("an opponent makes it a check, and it is plain again without them", () => {
  const { world, ann, actors, card, now } = rolled();
  const plainWith = (on) => (
    world.do(ann, { type: "check.opponent", card, opponent: actors.Guard, on }),
    isPlain(now())
  );
  expect([true, false].map(plainWith)).toEqual([false, true]);
});

test("it closes at its roller's next roll, and at nobody else's", () => {
  const { world, ann, ben, check, now } = rolled();
  world.do(ben, check("Ben"));
  expect(now().open).toBe(true);
  const judged = world.do(ann, check("Ann", { difficulty: 2 }));
  expect(now()).toMatchObject({ open: false, summary: "Ann rolls 4." });
  world.do(ann, check("Ann"));
  expect(world.get(judged).open).toBe(true);
});
