import { describe, expect, test } from "vitest";
import { hitChoices } from "../../actions/index.ts";
import { aspectsOn, needSide } from "../../model/index.ts";
import { revisionOf } from "../../rolls/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { marksOf } from "./contest.ts";

/** Ana and Bo (Athletics 3) in a contest with Rex (rating 3), or with the number 2. */
function contest(preset = "core", { npc = true } = {}) {
  const world = new TestWorld(preset);
  const { gm } = world;
  const [ana, bo] = [world.player("Ana"), world.player("Bo")];
  const rex = world.npc("Rex", { rating: 3 });
  const card = world.do(gm, { type: "contest.start" });
  const [us, them] = world.get(card).contenders.map(({ id }) => id);
  if (npc) world.do(gm, { type: "contest.enlist", card, actor: rex, contender: them });
  const as = ({ character: actor }, type) => ({ type, card, actor, traits: world.traits(actor, "athletics") });
  const scoring = () => ({ type: "contest.score", card, revision: revisionOf(world, world.get(card)) });
  const victories = () => world.get(card).contenders.map((each) => each.victories);
  function play(ours, theirs) {
    if (ours !== undefined) world.do(ana, as(ana, "contest.roll"), ours);
    if (theirs !== undefined) world.do(gm, { type: "contest.roll", card, actor: rex }, theirs);
    world.do(gm, scoring());
    return victories();
  }
  return { world, gm, ana, bo, card, us, them, as, scoring, play };
}

describe("a contest", () => {
  test.each([true, false])("takes invokes only on a roll or a number that counts (against an NPC: %s)", (npc) => {
    const { world, ana, card, them, as } = contest("core", { npc });
    world.set(ana.character, { points: 3 });
    world.do(ana, as(ana, "contest.roll"));
    const aspect = world.aspect("", "Fog");
    const { sides, contenders } = world.get(card);
    const open = sides.filter(({ id: side }) => !world.refusal(ana, { type: "roll.invoke", card, side, aspect }));
    expect(open.map(({ id }) => id).toSorted()).toEqual([contenders[0].roll, ...(npc ? [] : [them])].toSorted());
    expect([world.get(ana.character).points, world.get(card).entries.length]).toEqual(npc ? [2, 1] : [1, 2]);
  });

  test.each([
    ["direct", 1, 0, [1, 0]],
    ["direct", -3, 0, [0, 2]],
    ["direct", -4, -3, [0, 1]],
    ["direct", -4, undefined, [1, 0]],
    ["passive", 0, -1, [2, 0]],
    ["passive", 4, 0, [1, 0]],
    ["shifts", 0, -1, [1, 0]],
    ["shifts", 4, 0, [2, 0]],
    ["shifts", -4, -3, [0, 1]],
    ["shifts", 4, undefined, [1, 0]],
  ])("compared as %s, dice of %s and %s score %j", (scoring, ours, theirs, victories) => {
    const { world, gm, card, play } = contest();
    world.do(gm, { type: "contest.set", card, scoring });
    expect(play(ours, theirs)).toEqual(victories);
    expect(world.get(card).effects).toEqual([]);
  });

  test.each(["direct", "passive", "shifts"])("compared as %s, a fixed 6 beats a 3", (scoring) => {
    const { world, gm, card, them, play } = contest("allAtOnce", { npc: false });
    world.do(gm, { type: "contest.set", card, scoring });
    world.do(gm, { type: "contest.setSide", card, contender: them, number: 6 });
    expect(play(0)).toEqual([0, scoring === "passive" ? 1 : 2]);
  });

  test("every scoring agrees with comparing each side to every other", () => {
    const { world, gm, card } = contest("core", { npc: false });
    world.do(gm, { type: "contest.addSide", card, name: "The tide" });
    const blank = world.get(card);
    const totals = [null, -2, -1, 0, 2, 3, 4, 6];
    const all = totals.flatMap((a) => totals.flatMap((b) => totals.map((c) => [a, b, c])));
    const difficulties = [0, 2, -1];
    for (const scoring of ["direct", "passive", "shifts"]) {
      for (const ties of ["twist", "both", "binding"]) {
        const oracle = (rolls) => {
          const scores = rolls.map((total, at) =>
            total === null ? null : total - (scoring === "direct" ? 0 : difficulties[at]),
          );
          return scores.map((own, at) => {
            const others = scores.filter((other, place) => place !== at && other !== null);
            if (own === null || others.some((other) => other > own)) return 0;
            if (others.includes(own)) return ties === "both" ? 1 : 0;
            const outdoes = (other) => (scoring === "passive" ? own >= 3 && other < 3 : own - other >= 3);
            return others.length > 0 && others.every(outdoes) ? 2 : 1;
          });
        };
        const scored = (rolls) => {
          const contenders = blank.contenders.map((each, at) => ({
            ...each,
            members: rolls[at] === null ? ["absent"] : [],
            difficulty: difficulties[at],
          }));
          const sides = contenders.map(({ id }, at) => ({ ...needSide(blank, id), base: rolls[at] }));
          return marksOf(world, { ...blank, scoring, ties, contenders, sides }).marks.map(({ won }) => won);
        };
        expect(all.map(scored)).toEqual(all.map(oracle));
      }
    }
  });

  test("sides that reach the goal together play on until one leads", () => {
    const { world, gm, card, play } = contest();
    world.do(gm, { type: "contest.set", card, goal: 1, ties: "both" });
    expect([play(0, 0), world.get(card).open]).toEqual([[1, 1], true]);
    play(0, 1);
    expect(world.get(card)).toMatchObject({ open: false, summary: "Won by Opposition" });
  });

  test("a tie scores nothing and adds a twist, and three victories close it", () => {
    const { world, card, play } = contest();
    expect(play(0, 0)).toEqual([0, 0]);
    expect(world.get(world.get(card).effects[0].aspect).name).toBe("An Unexpected Twist");
    play(3, 0);
    expect(world.get(card).open).toBe(true);
    play(1, 0);
    expect(world.get(card)).toMatchObject({ open: false, summary: "Won by PCs" });
  });

  test("a side rolls once, another helps, and a score on old totals is refused", () => {
    const { world, gm, ana, bo, card, as, scoring, play } = contest("core", { npc: false });
    world.do(ana, as(ana, "contest.roll"), -1);
    expect(world.refusal(bo, as(bo, "contest.roll"))).toBe("sideHasRolled");
    const stale = scoring();
    world.do(bo, { type: "contest.help", card, actor: bo.character });
    expect(world.refusal(gm, stale)).toBe("totalsChanged");
    expect(play()).toEqual([1, 0]);
  });

  test("it follows the world's way of acting at once", () => {
    const { world, card } = contest("allAtOnce");
    expect(world.get(card).scoring).toBe("shifts");
  });

  test.each([
    ["core", "noSuchAction", "rollForfeited"],
    ["condensed", undefined, undefined],
  ])("under %s, a failed advantage", (preset, keeping, rolling) => {
    const { world, ana, bo, card, us, as } = contest(preset);
    const check = world.do(bo, as(bo, "contest.advantage"), -3);
    expect(world.refusal(ana, as(ana, "contest.roll"))).toBe("attemptOpen");
    world.do(bo, world.resolution(check));
    expect(world.refusal(ana, as(ana, "contest.roll"))).toBe("rollForfeited");
    expect(world.refusal(ana, { type: "contest.keepRoll", card, contender: us })).toBe(keeping);
    expect(world.get(card).effects.map(({ aspect }) => world.get(aspect).invokes)).toEqual(keeping ? [] : [["npcs"]]);
    expect(world.refusal(ana, as(ana, "contest.roll"))).toBe(rolling);
  });

  test("a threat hits everyone on a side for the shifts that it lost by, also in the last exchange", () => {
    const threat = ({ card, them }) => ({ type: "contest.setSide", card, contender: them, threat: true });
    const core = contest();
    expect(core.world.refusal(core.gm, threat(core))).toBe("noSuchAction");
    const t = contest("condensed", { npc: false });
    const { world, gm, card } = t;
    world.do(gm, threat(t));
    world.do(gm, { type: "contest.set", card, goal: 1 });
    t.play(-3);
    expect(world.get(card)).toMatchObject({ open: true, hits: [{ shifts: 2 }, { shifts: 2 }] });
    for (const user of [t.ana, t.bo]) {
      const [hit] = world.get(card).hits;
      world.do(user, {
        type: "hit.take",
        card,
        hit: hit.id,
        way: hitChoices(world, world.get(card), hit, say)[0].id,
      });
    }
    expect(world.get(card).open).toBe(false);
    expect(world.get(card).effects.filter(({ kind }) => kind === "stress")).toMatchObject([{ count: 2 }, { count: 2 }]);
  });
});

test("a challenge's tasks are rolled apart and read together", () => {
  const world = new TestWorld("core");
  const { gm } = world;
  const ana = world.player("Ana");
  const actor = ana.character;
  const card = world.do(gm, { type: "challenge.start" });
  for (const name of ["Bar the door", "Calm the crowd", "Light the beacon", "Count the oars"])
    world.do(gm, { type: "challenge.addTask", card, name });
  const tasks = world.get(card).tasks.map(({ id }) => id);
  const rolling = (task) => ({ type: "challenge.roll", card, task, actor, traits: world.traits(actor, "athletics") });
  const resolving = () => ({
    type: "challenge.resolve",
    card,
    revision: revisionOf(world, world.get(card)),
  });
  [2, -3, -2].forEach((dice, index) => world.do(ana, rolling(tasks[index]), dice));
  expect(world.refusal(ana, rolling(tasks[0]))).toBe("alreadyRolled");
  world.do(ana, { ...rolling(""), type: "challenge.advantage" });
  const stale = resolving();
  world.do(ana, { type: "challenge.choose", card, task: tasks[1], choice: "seriousCost" });
  expect(world.refusal(gm, stale)).toBe("totalsChanged");
  expect(aspectsOn(world, actor).filter(({ kind }) => kind === "boost")).toEqual([]);
  world.do(gm, resolving());
  expect(world.get(card).tasks.map(({ result }) => result)).toEqual(["style", "fail", "fail", ""]);
  expect(world.get(card).effects.map(({ kind }) => kind)).toEqual(["boost", "seriousCost"]);
  expect(world.get(card)).toMatchObject({ open: false, summary: "Challenge: 2 of 4 tasks done." });
});

test("a task's boost comes at once, and can turn the next task", () => {
  const world = new TestWorld("core");
  const [{ gm }, ana] = [world, world.player("Ana")];
  const actor = ana.character;
  const card = world.do(gm, { type: "challenge.start" });
  for (const name of ["Door", "Crowd"]) world.do(gm, { type: "challenge.addTask", card, name });
  const [first, second] = world.get(card).tasks.map(({ id }) => id);
  world.do(gm, { type: "challenge.setTask", card, task: second, difficulty: 3 });
  const traits = world.traits(actor, "athletics");
  const taking = (task) => ({
    type: "challenge.takeBoost",
    card,
    task,
    revision: revisionOf(world, world.get(card), task),
  });
  world.do(ana, { type: "challenge.roll", card, task: first, actor, traits }, 2);
  const aspect = world.do(ana, taking(first));
  expect(world.refusal(ana, taking(first))).toBe("closed");
  world.do(ana, { type: "challenge.roll", card, task: second, actor, traits }, -1);
  expect(world.refusal(ana, taking(second))).toBe("totalsChanged");
  world.do(ana, { type: "roll.invoke", card, side: world.get(card).tasks[1].roll, aspect, free: true });
  world.do(gm, { type: "challenge.resolve", card, revision: revisionOf(world, world.get(card)) });
  expect(world.get(card).tasks.map(({ result }) => result)).toEqual(["style", "succeed"]);
  expect(aspectsOn(world, actor).filter(({ kind }) => kind === "boost")).toEqual([]);
});
