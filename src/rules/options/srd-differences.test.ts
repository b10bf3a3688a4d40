import { describe, expect, it } from "vitest";
import { tallyOf } from "../cards/check/check.ts";
import { Tx } from "../engine/index.ts";
import { allChoices } from "../model/index.ts";
import { adviceFor } from "../people/advice.ts";
import { refreshBudget } from "../people/blanks.ts";
import { recoverAfterScene, recoverAtSession } from "../people/harm/recovery.ts";
import { hit, labels, rate, track, wound } from "../people/harm/testing.ts";
import { boxesOf, slotsFor, tracksOf } from "../people/harm/track.ts";
import { mobBonus } from "../rolls/index.ts";
import { say, TestWorld } from "../testing.ts";
import { ladderWord, nameOf } from "./options.ts";
import { parseRules } from "./parse-rules.ts";
import { PRESETS } from "./presets.ts";

function table(preset) {
  const world = new TestWorld(preset);
  const ann = world.player("Ann");
  return { world, ann, pc: ann.character };
}
const values = (world, actor, key) => boxesOf(world, track(world, actor, key)).map(({ value }) => value);
const run = (world, work, actor) => {
  const tx = new Tx(world, { id: world.newId(), user: world.gm, say, roll: () => [] });
  work(tx, world.get(actor));
  world.apply(tx.changes());
};
const shaped = (world, role, text = "") => {
  const actor = world.npc("Thug");
  world.do(world.gm, { type: "npc.shape", actor, role, text });
  return actor;
};

describe("stress", () => {
  it.each([
    ["core", ["Physical stress", "Mental stress"]],
    ["condensed", ["Physical stress", "Mental stress"]],
    ["classicConflict", ["Physical stress", "Mental stress"]],
    ["accelerated", ["Stress"]],
  ])("%s has the tracks %j", (preset, names) => {
    const { world, pc } = table(preset);
    expect(tracksOf(world, pc, "boxes").map(({ name }) => name)).toEqual(names);
  });

  it.each([
    ["core", 0, [1, 2]],
    ["core", 1, [1, 2, 3]],
    ["core", 2, [1, 2, 3]],
    ["core", 3, [1, 2, 3, 4]],
    ["core", 5, [1, 2, 3, 4]],
    ["condensed", 0, [1, 1, 1]],
    ["condensed", 1, [1, 1, 1, 1]],
    ["condensed", 2, [1, 1, 1, 1]],
    ["condensed", 3, [1, 1, 1, 1, 1, 1]],
    ["condensed", 5, [1, 1, 1, 1, 1, 1]],
  ])("%s at Physique or Will %i has the boxes %j", (preset, rating, boxes) => {
    const { world, pc } = table(preset);
    rate(world, pc, { physique: rating, will: rating });
    expect([values(world, pc, "physical"), values(world, pc, "mentalStress")]).toEqual([boxes, boxes]);
  });

  it("accelerated always has three boxes", () => {
    const { world, pc } = table("accelerated");
    rate(world, pc, { forceful: 5 });
    expect(values(world, pc, "stress")).toEqual([1, 2, 3]);
  });

  it.each([
    ["core", 3, "Mark 3 physical stress", "physical", [2]],
    ["core", 4, "Mild + 2 physical stress", "physical", [1]],
    ["condensed", 4, "Mark 4 physical stress", "physical", [0, 1, 2, 3]],
    ["accelerated", 3, "Mark 3 stress", "stress", [2]],
    ["accelerated", 4, "Mild + 2 stress", "stress", [1]],
  ])("%s takes a %i-shift hit as %s", (preset, shifts, label, key, marked) => {
    const { world, pc } = table(preset);
    expect(hit(world, pc, shifts).label).toBe(label);
    expect(track(world, pc, key).marked).toEqual(marked);
  });

  it.each([
    ["core", "physical", []],
    ["condensed", "physical", [0]],
    ["accelerated", "stress", [0]],
  ])("%s leaves %s at %j after a conflict, and clears it with the scene", (preset, key, marked) => {
    const { world, pc } = table(preset);
    const encounter = world.encounter([pc], { round: 1 });
    hit(world, pc, 1);
    world.do(world.gm, { type: "encounter.end", encounter });
    expect(track(world, pc, key).marked).toEqual(marked);
    run(world, recoverAfterScene, pc);
    expect(track(world, pc, key).marked).toEqual([]);
  });
});

describe("consequences", () => {
  it.each([
    ["core", { physique: 4 }, ["Mild", "Moderate", "Severe"]],
    ["core", { physique: 5 }, ["Mild", "Mild physical", "Moderate", "Severe"]],
    ["condensed", { will: 5 }, ["Mild", "Mild mental", "Moderate", "Severe"]],
    ["accelerated", { forceful: 5 }, ["Mild", "Moderate", "Severe"]],
  ])("%s at %j has the slots %j", (preset, ratings, names) => {
    const { world, pc } = table(preset);
    rate(world, pc, ratings);
    expect(slotsFor(world, pc).map(({ name }) => name)).toEqual(names);
  });

  it.each([
    ["core", ["Be taken out", "Extreme + Mild + Severe + 2 physical stress"]],
    ["condensed", ["Be taken out"]],
    ["accelerated", ["Be taken out"]],
  ])("%s answers an 18-shift hit with %j", (preset, ways) => {
    const { world, pc } = table(preset);
    world.delete(track(world, pc, "moderate").ref);
    expect(labels(world, pc, 18)).toEqual(ways);
  });
});

describe("recovery", () => {
  const ENDS = {
    scene: (world, pc) => run(world, recoverAfterScene, pc),
    session: (world, pc) => run(world, recoverAtSession, pc),
    scenario: (world) => world.do(world.gm, { type: "scenario.end" }),
    breakthrough: (world, pc) => world.do(world.gm, { type: "milestone.grant", actors: [pc], key: "breakthrough" }),
  };

  it.each([
    ["core", "mild", 2, "scene", 2],
    ["core", "moderate", 4, "session", 2],
    ["core", "severe", 6, "scenario", 2],
    ["condensed", "mild", 2, "scene", 2],
    ["condensed", "moderate", 4, "session", 2],
    ["condensed", "moderate", 4, "breakthrough", 1],
    ["condensed", "severe", 6, "breakthrough", 1],
    ["fourfold", "mild", 8, "scene", 2],
  ])("%s treats a %s one against %i, and clears it at end of %s number %i", (preset, slot, against, period, ends) => {
    const { world, pc } = table(preset);
    const ben = world.player("Ben");
    const aspect = wound(world, pc, slot);
    for (let count = 0; count < 3; count++) ENDS[period](world, pc);
    world.aspect("", "A Quiet Room");
    const card = world.do(ben, { type: "harm.treat", aspect, actor: ben.character });
    world.do(ben, { type: "check.roll", card }, 0);
    const [target] = world.get(card).targets;
    expect(tallyOf(world.get(card), target).against).toBe(against);
    world.do(world.gm, { type: "check.overrule", card, side: target.side, outcome: "succeed" });
    world.do(world.gm, world.resolution(card));
    for (let count = 0; count < ends; count++) {
      expect(world.get(aspect)).toBeDefined();
      ENDS[period](world, pc);
    }
    expect(world.get(aspect)).toBeUndefined();
  });

  it.each([
    ["mild", "scene", 1],
    ["moderate", "session", 2],
    ["severe", "scenario", 1],
  ])("accelerated clears a %s one with no roll, at end of %s number %i", (slot, period, ends) => {
    const { world, ann, pc } = table("accelerated");
    const aspect = wound(world, pc, slot);
    expect(world.refusal(ann, { type: "harm.treat", aspect, actor: pc })).toBe("recovering");
    for (let count = 0; count < ends; count++) {
      expect(world.get(aspect)).toBeDefined();
      ENDS[period](world, pc);
    }
    expect(world.get(aspect)).toBeUndefined();
  });

  it.each([
    ["core", { lore: 3 }, "Lore"],
    ["condensed", { lore: 4, academics: 3 }, "Academics"],
  ])("%s at %j treats with %s, and at +2 on oneself", (preset, ratings, name) => {
    const { world, ann, pc } = table(preset);
    rate(world, pc, ratings);
    const check = world.get(world.do(ann, { type: "harm.treat", aspect: wound(world, pc, "mild"), actor: pc }));
    expect(check.sides[0].traits[0].name).toBe(name);
    expect(tallyOf(check, check.targets[0]).against).toBe(4);
  });
});

describe("refresh and stunts", () => {
  it.each([
    ["core", 3],
    ["condensed", 5],
    ["accelerated", 5],
  ])("%s takes 5 points into a new scenario as %i", (preset, points) => {
    const { world, pc } = table(preset);
    world.set(pc, { points: 5 });
    world.do(world.gm, { type: "scenario.end" });
    expect(world.get(pc).points).toBe(points);
  });

  it.each(["core", "condensed", "accelerated"])("%s gives 3 stunts, then charges refresh down to 1", (preset) => {
    const { world, pc } = table(preset);
    const seen = [1, 2, 3, 4, 5, 6].map(() => {
      world.item(pc, "stunt");
      const advice = adviceFor(world, world.get(pc), say).filter(({ fault }) => fault);
      return [refreshBudget(world, world.get(pc)).refresh, ...advice.map(({ key }) => key)];
    });
    expect(seen).toEqual([[3], [3], [3], [2, "refresh"], [1, "refresh"], [0, "tooDear"]]);
  });

  it.each([
    ["core", "fight", 5],
    ["condensed", "academics", 2],
    ["accelerated", "flashy", 4],
  ])("%s adds a stunt's +2 to %s, for %i", (preset, trait, total) => {
    const { world, ann, pc } = table(preset);
    const stunt = world.stunt(pc, { effect: "bonus", trait, actions: ["overcome"] });
    const card = world.do(ann, { type: "check.start", actor: pc, traits: world.traits(pc, trait) }, 0);
    world.do(ann, { type: "stunt.apply", card, side: "actor", stunt });
    expect(tallyOf(world.get(card), world.get(card).targets[0]).total).toBe(total);
  });
});

describe("nameless NPCs and mobs", () => {
  it.each([
    ["core", "averageNpc", 1, 1],
    ["core", "fairNpc", 2, 2],
    ["core", "goodNpc", 3, 3],
    ["condensed", "pushover", 1, 1],
    ["condensed", "minorNpc", 2, 3],
    ["condensed", "toughNpc", 3, 4],
    ["accelerated", "pushover", 2, 1],
    ["accelerated", "mook", 2, 2],
    ["accelerated", "toughMook", 2, 3],
    ["fourfold", "averageNpc", 6, 1],
    ["fourfold", "goodNpc", 8, 3],
  ])("%s %s rolls %i, and is taken out by %i", (preset, role, best, shifts) => {
    const world = new TestWorld(preset);
    const npc = shaped(world, role, "Brawling");
    expect(allChoices(world, world.get(npc))[0].total).toBe(best);
    expect(labels(world, npc, shifts)).toEqual(["Be taken out"]);
    if (shifts > 1) expect(labels(world, npc, shifts - 1)[0]).toMatch(/^Mark/);
  });

  it.each([
    ["core", 5, [1], "Lose 2 of 6"],
    ["condensed", 2, [1], "Lose 2 of 6"],
    ["accelerated", 0, [1, 2, 3], "Be taken out"],
  ])("%s gives a mob of six +%i and the boxes %j, and meets 4 shifts with %s", (preset, bonus, boxes, way) => {
    const world = new TestWorld(preset);
    const mob = world.set(shaped(world, "mob", "Brawling"), { members: 6 });
    expect(mobBonus(world, world.get(mob))).toBe(bonus);
    expect(values(world, mob, "")).toEqual(boxes);
    expect(labels(world, mob, 4)[0]).toBe(way);
  });
});

describe("milestones", () => {
  it.each([
    ["core", "minorMilestone", 0, 3, 0, ["moderate"]],
    ["core", "significantMilestone", 1, 3, 0, ["moderate", "severe"]],
    ["core", "majorMilestone", 1, 4, 1, ["moderate", "severe"]],
    ["condensed", "milestone", 0, 3, 0, []],
    ["condensed", "breakthrough", 1, 3, 0, ["moderate", "severe"]],
    ["accelerated", "minorMilestone", 0, 3, 0, []],
    ["accelerated", "significantMilestone", 1, 3, 0, []],
    ["accelerated", "majorMilestone", 1, 4, 0, []],
  ])("%s %s: steps %i, refresh %i, cap +%i, recovery of %j", (preset, key, steps, refresh, cap, recovers) => {
    const { world, ann, pc } = table(preset);
    world.do(world.gm, { type: "milestone.grant", actors: [pc], key });
    expect(world.get(pc)).toMatchObject({ refresh, earned: { steps, cap } });
    const starts = (slot) => !world.refusal(ann, { type: "milestone.recover", aspect: wound(world, pc, slot) });
    expect(["moderate", "severe"].filter(starts)).toEqual(recovers);
  });

  it.each([
    ["condensed", "breakthrough", 2, 4],
    ["condensed", "milestone", 0, 3],
    ["core", "significantMilestone", 1, 3],
  ])("%s %s with the GM's additions: steps %i, refresh %i", (preset, key, steps, refresh) => {
    const { world, pc } = table(preset);
    world.do(world.gm, { type: "milestone.grant", actors: [pc], key, steps: true, refresh: true });
    expect(world.get(pc)).toMatchObject({ refresh, earned: { steps } });
  });

  it.each([
    ["core", { notice: 5 }, ["overCap", "column"]],
    ["condensed", { notice: 5 }, ["column"]],
    ["condensed", { lore: 1 }, []],
    ["condensed", { empathy: 2 }, ["column"]],
    ["accelerated", { careful: 5 }, []],
    ["accelerated", { careful: 6 }, ["overCap"]],
  ])("%s finds %j at fault for %j", (preset, ratings, faults) => {
    const { world, pc } = table(preset);
    world.set(pc, { earned: { steps: 3, refresh: 0, cap: 0 } });
    rate(world, pc, ratings);
    const advice = adviceFor(world, world.get(pc), say);
    expect(advice.filter(({ fault }) => fault).map(({ key }) => key)).toEqual(faults);
  });
});

describe("the ladder and the traits", () => {
  it.each([
    ["core", ["", "", "Terrible", "Mediocre", "Legendary"]],
    ["accelerated", ["", "", "Terrible", "Mediocre", "Legendary"]],
    ["condensed", ["Horrifying", "Catastrophic", "Terrible", "Mediocre", "Legendary"]],
  ])("%s names -4, -3, -2, 0 and 8 as %j", (preset, words) => {
    expect([-4, -3, -2, 0, 8].map((total) => ladderWord(PRESETS[preset], total, say))).toEqual(words);
  });

  it.each([
    ["core", 18, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 3, 11],
    ["classicConflict", 18, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 3, 11],
    ["condensed", 19, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], 3, 11],
    ["accelerated", 6, [3, 2, 2, 1, 1], 6, 6],
  ])("%s has %i traits rated %j, of which %i attack and %i defend", (preset, count, ratings, attack, defend) => {
    const { world, pc } = table(preset);
    const totals = allChoices(world, world.get(pc)).map(({ total }) => total);
    const { traits } = world.rules.traits[0];
    expect([totals.length, totals.filter(Boolean)]).toEqual([count, ratings]);
    expect(["attacks", "defends"].map((use) => traits.filter((each) => each[use]).length)).toEqual([attack, defend]);
  });
});

it.each(Object.keys(PRESETS))("%s is valid, and has a name for all that it lists", (preset) => {
  const { traits, tracks, consequences, milestones, npcs } = PRESETS[preset];
  expect(parseRules(PRESETS[preset])).toEqual({ rules: PRESETS[preset] });
  for (const thing of [...traits, ...tracks, ...consequences, ...milestones, ...npcs])
    expect(nameOf(thing, say)).not.toBe("");
});
