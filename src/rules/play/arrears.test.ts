import { expect, test } from "vitest";
import { aspectsOn, chaptersOf } from "../model/index.ts";
import { PRESETS } from "../options/index.ts";
import { findTrack } from "../people/harm/track.ts";
import { seenBy } from "../sight/index.ts";
import { say } from "../testing.ts";
import { skirmish } from "../turns/testing.ts";
import { hasArrears } from "./arrears.ts";

/** Ann and Ben in a fight, with a story and a hidden countdown that any failure marks. */
function table(fields = {}) {
  const t = skirmish("core", { budget: PRESETS.fourfold.budget }, fields);
  const { world, gm, ann } = t;
  world.beginStory();
  const track = world.do(gm, { type: "countdown.add", name: "Alarm", boxes: 2, hidden: true });
  world.do(gm, { type: "countdown.trigger", track, on: "failure" });
  t.start();
  const as = (how) => (user, name, dice) => {
    const card = world[how](user, t.check(name, { difficulty: 2 }), dice);
    world[how](user, world.resolution(card));
    return card;
  };
  const entries = () => world.children(chaptersOf(world)[0].ref);
  return {
    ...t,
    track,
    alone: as("alone"),
    online: as("do"),
    settle: () => world.do(gm, { type: "arrears.settle" }),
    state: () => ({
      marks: world.get(track)?.marked.length,
      told: entries().flatMap(({ told }) => (told ? `${told.name} ${told.kind}`.trim() : [])),
      rolled: entries().flatMap(({ rolled = [] }) => rolled.map((ref) => world.get(ref).name)),
      spent: t.combatant("Ann")?.spent.actions.length,
      current: world.get(t.encounter) && t.current(),
    }),
    fail: (how = "alone") => as(how)(ann, "Ann", -4),
  };
}

test("the next referee leaves the world as if a GM had been there, and only once", () => {
  const [away, there] = [table({ order: "free" }), table({ order: "free" })];
  const before = away.state();
  for (const [t, play] of [
    [away, away.alone],
    [there, there.online],
  ]) {
    play(t.ann, "Ann", -4);
    play(t.ben, "Ben", 3);
    play(t.ann, "Ann", -4);
  }
  expect([away.state(), hasArrears(away.world)]).toEqual([before, true]);
  away.settle();
  expect(away.state()).toMatchObject({ marks: 2, rolled: ["Ann", "Ben", "Ann"] });
  expect({ ...away.state(), told: away.state().told.toSorted() }).toEqual({
    ...there.state(),
    told: there.state().told.toSorted(),
  });
  expect([hasArrears(away.world), away.world.refusal(away.gm, { type: "arrears.settle" })]).toEqual([false, "changed"]);
});

function onAnnsTurn() {
  const t = table({ order: "popcorn" });
  t.world.do(t.gm, t.give("Ann"));
  return t;
}

test("a check is charged to its turn, and a second one is marked as too much", () => {
  const t = onAnnsTurn();
  const cards = [t.fail(), t.fail()];
  t.settle();
  expect([t.state().spent, cards.map((card) => t.world.get(card).irregular)]).toEqual([1, ["", "overBudget"]]);
});

test("a check that is called off gives back what the GM had charged, and costs nothing otherwise", () => {
  const t = onAnnsTurn();
  const { world, ann } = t;
  world.alone(ann, { type: "check.cancel", card: world.do(ann, t.check("Ann", { roll: false })) });
  world.alone(ann, { type: "check.cancel", card: world.alone(ann, t.check("Ann", { roll: false })) });
  expect(t.state().spent).toBe(1);
  t.settle();
  expect(t.state().spent).toBe(0);
});

test("a roll that the GM saw is counted once, though it is settled later", () => {
  const t = onAnnsTurn();
  const card = t.world.do(t.ann, t.check("Ann", { difficulty: 2 }), -4);
  t.world.alone(t.ann, t.world.resolution(card));
  t.settle();
  expect(t.state()).toMatchObject({ marks: 1, rolled: ["Ann"], spent: 1, told: expect.arrayContaining(["Ann fail"]) });
});

test("another turn is not charged, and another scene's countdown is not marked, but the story is told", () => {
  const t = onAnnsTurn();
  const { world, gm } = t;
  t.fail();
  world.do(gm, t.give("Ben"));
  world.set(t.ann.character, {
    arrears: world.get(t.ann.character).arrears.map((each) => ({ ...each, scene: "Actor.earlier" })),
  });
  t.settle();
  expect(t.state()).toMatchObject({ marks: 0, spent: 0, told: expect.arrayContaining(["Ann fail"]) });
});

test("an aspect is told by the name that it has in the end", () => {
  const { world, ann, settle } = onAnnsTurn();
  const track = findTrack(world, ann.character, "mild").ref;
  world.alone(ann, { type: "track.mark", track, boxes: [0], marked: true });
  world.set(aspectsOn(world, ann.character)[0].ref, { name: "Bruised" });
  settle();
  expect(world.children(chaptersOf(world)[0].ref).at(-1).told).toMatchObject({
    kind: "consequence",
    aspect: "Bruised",
  });
});

test("undo takes back all that was settled, and it is not settled again", () => {
  const t = onAnnsTurn();
  t.fail();
  const before = t.state();
  t.settle();
  expect(t.state()).not.toEqual(before);
  expect(t.world.undoLast().refusal).toBeUndefined();
  expect([t.state(), hasArrears(t.world)]).toEqual([before, false]);
});

test("what a player writes does not depend on a hidden countdown, and no player reads it", () => {
  const [ticking, quiet] = [onAnnsTurn(), onAnnsTurn()];
  quiet.world.delete(quiet.track);
  const notes = [ticking, quiet].map((t) => (t.fail(), t.world.get(t.ann.character).arrears));
  expect(notes[0]).toEqual(notes[1]);
  expect(seenBy(ticking.world, ticking.ben, say).get(ticking.ann.character).arrears).toEqual([]);
});

test("what has since been deleted, or is unreadable, holds up nothing", () => {
  const t = onAnnsTurn();
  t.world.delete(t.fail());
  t.fail();
  const { arrears } = t.world.get(t.ann.character);
  t.world.set(t.ann.character, {
    arrears: [{ ref: "Actor.gone", was: "{", order: 0, scene: "", turn: "" }, ...arrears],
  });
  t.settle();
  expect(t.state()).toMatchObject({ marks: 1, spent: 1 });
});
