import { describe, expect, it } from "vitest";
import { PRESETS, withTrackSets } from "../../options/index.ts";
import { mobBonus } from "../../rolls/index.ts";
import { TestWorld } from "../../testing.ts";
import { woundsOf } from "./recovery.ts";
import { hit, labels, rate, track, ways, wound } from "./testing.ts";
import { boxesOf, tracksOf } from "./track.ts";

function table(preset, changes = {}) {
  const world = new TestWorld(preset, changes);
  const ann = world.player("Ann");
  return { world, ann, pc: ann.character };
}

describe("absorbing a hit", () => {
  it("lands on the attack's own track, and keeps the other within reach", () => {
    const { world, pc } = table("core");
    expect(labels(world, pc, 2, ["provoke"])).toEqual([
      "Mark 2 mental stress",
      "Mild",
      "Moderate",
      "Severe",
      "Be taken out",
    ]);
    expect(ways(world, pc, 2, ["provoke"]).at(-1)).toMatchObject({ label: "Mark 2 physical stress", rare: true });
    expect(labels(world, pc, 2, [""]).slice(0, 2)).toEqual(["Mark 2 physical stress", "Mark 2 mental stress"]);
  });

  it("keeps a slot that Physique gave for physical hits", () => {
    const { world, pc } = table("core");
    rate(world, pc, { physique: 5 });
    expect(labels(world, pc, 2)).toContain("Mild physical");
    expect(labels(world, pc, 2, ["provoke"])).not.toContain("Mild physical");
  });

  it.each(["fourfold", "core", "condensed", "accelerated"])("under %s, every way absorbs it all", (preset) => {
    for (let shifts = 1; shifts <= 16; shifts += 3) {
      const first = table(preset);
      for (const label of labels(first.world, first.pc, shifts).filter((each) => !/Extreme|taken out/.test(each))) {
        const { world, pc } = table(preset);
        hit(world, pc, shifts, label);
        const boxes = tracksOf(world, pc, "boxes").flatMap((each) => boxesOf(world, each));
        const parts = [
          ...boxes.flatMap(({ marked, value }) => (marked ? [value] : [])),
          ...woundsOf(world, world.get(pc)).map((each) => each.shifts),
        ];
        const absorbed = parts.reduce((sum, part) => sum + part, 0);
        expect(absorbed).toBeGreaterThanOrEqual(shifts);
        expect(absorbed - Math.min(...parts)).toBeLessThan(shifts + 2);
      }
    }
  });

  it("replaces an aspect with an extreme consequence, once between major milestones", () => {
    const { world, pc } = table("core");
    world.aspect(pc, "Duellist", { slot: "highConcept" });
    world.aspect(pc, "Secret", { hidden: true });
    const trouble = world.aspect(pc, "Proud", { slot: "trouble" });
    const extreme = () => ways(world, pc, 8).flatMap(({ label }) => (label.startsWith("Extreme") ? [label] : []));
    expect(extreme()).toEqual(["Extreme, replacing “Proud”"]);
    const { effects } = hit(world, pc, 8, extreme()[0]);
    expect(world.get(trouble)).toBeUndefined();
    expect(world.get(effects[0].aspect)).toMatchObject({ kind: "aspect", slot: "trouble", invokes: ["npcs"] });
    world.do(world.gm, { type: "milestone.grant", actors: [pc], key: "significantMilestone" });
    expect(extreme()).toEqual([]);
    world.do(world.gm, { type: "milestone.grant", actors: [pc], key: "majorMilestone" });
    expect(extreme()).toHaveLength(1);
  });

  it("takes conditions under their own names", () => {
    const { world, pc } = table("condensed", withTrackSets(PRESETS.condensed, "conditions"));
    const { label, effects } = hit(world, pc, 6);
    expect(label).toBe("Scratched + Frightened + 4 physical stress");
    expect(effects[0]).toMatchObject({ kind: "consequence", text: "Scratched", unnamed: false });
  });
});

describe("a mob", () => {
  it.each([
    [1, "Mark 1 stress", 3],
    [2, "Lose 1 of 3", 2],
    [3, "Lose 1 of 3 + 1 stress", 2],
    [5, "Lose 2 of 3 + 1 stress", 1],
    [6, "Be taken out", 3],
  ])("of three Fair NPCs meets %i shifts with %s", (shifts, label, standing) => {
    const world = new TestWorld("core");
    const mob = world.npc("Watch");
    world.do(world.gm, { type: "npc.shape", actor: mob, role: "mob", text: "Brawling" });
    expect(hit(world, mob, shifts).label).toBe(label);
    expect(mobBonus(world, world.get(mob))).toBe(standing - 1);
  });

  it("loses a hurt member to 1 shift, and the next is fresh", () => {
    const world = new TestWorld("core");
    const mob = world.npc("Watch");
    world.do(world.gm, { type: "npc.shape", actor: mob, role: "mob" });
    expect([1, 1, 1].map((shifts) => hit(world, mob, shifts).label)).toEqual([
      "Mark 1 stress",
      "Lose 1 of 3",
      "Mark 1 stress",
    ]);
  });
});

describe("treatment", () => {
  it.each([
    ["fail", null],
    ["seriousCost", 1],
  ])("that fails and is taken as %s leaves the wait at %s", (choice, recovering) => {
    const { world, ann, pc } = table("core");
    const aspect = wound(world, pc, "mild");
    const card = world.do(ann, { type: "harm.treat", aspect, actor: pc });
    world.do(ann, { type: "check.roll", card }, -4);
    world.do(ann, world.resolution(card, choice));
    expect(world.get(aspect).recovering).toBe(recovering);
  });

  it("is refused for a hidden consequence as for one that is gone", () => {
    const { world, ann, pc } = table("core");
    const aspect = world.set(wound(world, pc, "mild"), { hidden: true });
    expect(world.refusal(ann, { type: "harm.treat", aspect, actor: pc })).toBe("gone");
  });
});

it("a token's bar marks the first free boxes and frees the last marked", () => {
  const { world, ann, pc } = table("fourfold");
  const set = (value, relative) => {
    world.try(ann, { type: "harm.stress", actor: pc, value, relative });
    return track(world, pc, "stress").marked;
  };
  expect([set(1, false), set(1, true), set(2, false), set(-9, true), set(99, false)]).toEqual([
    [0, 1, 2],
    [0, 1],
    [0, 1],
    [0, 1, 2, 3],
    [],
  ]);
  expect(world.refusal(world.player("Ben"), { type: "harm.stress", actor: pc, value: 0, relative: false })).toBe(
    "notAllowed",
  );
});
