import { describe, expect, it } from "vitest";
import { attempt, CAMPAIGN, fingerprint, idOf, parentOf } from "../../base/index.ts";
import { Tx } from "../../engine/index.ts";
import { aspectsOn, bestChoice, needChoice, sceneInPlay, totalOf } from "../../model/index.ts";
import { PRESETS, TRACK_SETS, validateRules, withTrackSets } from "../../options/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { markedIn } from "./marks.ts";
import { pointsIn } from "./pools.ts";
import { hit, labels, rate, track, ways } from "./testing.ts";
import { payFromPool, payWithBoxes, repayTrack } from "./track-costs.ts";
import { boxesOf, findTrack, stressBar } from "./track.ts";

/** Ann and Ben under a preset with these ready sets, put in place as the rules editor does. */
function table(preset, sets, changes = {}) {
  const world = new TestWorld(preset);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const rules = { ...withTrackSets(world.rules, ...sets), ...changes };
  world.do(world.gm, { type: "rules.change", rules, seen: fingerprint(world.rules), actors: world.party() });
  const pc = ann.character;
  rate(world, pc, preset === "accelerated" ? {} : { physique: 0, will: 0 });
  const of = (key) => findTrack(world, pc, key);
  const mark = (key, boxes, marked = true) => ({ type: "track.mark", track: of(key).ref, actor: pc, boxes, marked });
  return {
    world,
    ann,
    ben,
    pc,
    of,
    mark,
    gm: world.gm,
    marks: (key) => markedIn(world, of(key)).map(({ index }) => index),
    wounds: () => aspectsOn(world, pc).filter(({ kind }) => kind === "consequence"),
    fill: (key) =>
      world.do(
        ann,
        mark(
          key,
          boxesOf(world, of(key)).map(({ index }) => index),
        ),
      ),
    endScene: () => world.do(world.gm, { type: "scene.end", situation: sceneInPlay(world)?.ref ?? "" }),
    session: () => world.do(world.gm, { type: "session.start" }),
    roll: (user = ann) => ({
      card: world.do(user, {
        type: "check.start",
        actor: user.character,
        traits: world.traits(user.character, "lore"),
        difficulty: 2,
        roll: true,
      }),
      side: "actor",
    }),
    total: ({ card }) => totalOf(world.get(card), world.get(card).sides[0]),
    pay(work) {
      const tx = new Tx(world, { id: world.newId(), user: ann, say, roll: () => [] });
      const reason = attempt(() => work(tx));
      if (!reason) world.apply(tx.changes());
      return reason?.key;
    },
  };
}

describe("the Toolkit's conditions", () => {
  it("absorb 7 with a fleeting, a sticky and a lasting one: four boxes, three aspects, three free invokes", () => {
    const { world, pc, fill, marks, wounds } = table("core", ["toolkit"]);
    fill("physical");
    hit(world, pc, 7, "Angry + Exhausted + Broken");
    expect(["angry", "exhausted", "broken"].flatMap(marks)).toHaveLength(4);
    expect(wounds().map(({ name, invokes }) => [name, invokes])).toEqual(
      ["Angry", "Exhausted", "Broken"].map((name) => [name, ["npcs"]]),
    );
  });

  it("clear with the scene if fleeting, and only by hand if sticky", () => {
    const { world, ann, mark, wounds, endScene, session } = table("core", ["toolkit"]);
    for (const key of ["angry", "hungry"]) world.do(ann, mark(key, [0]));
    endScene();
    session();
    expect(wounds().map(({ name }) => name)).toEqual(["Hungry"]);
    expect(world.refusal(ann, { type: "harm.treat", aspect: wounds()[0].ref, actor: ann.character })).toBe("changed");
    world.do(ann, mark("hungry", [0], false));
    expect(wounds()).toEqual([]);
  });

  it.each([true, false])(
    "lose one lasting box to treatment at +4, and the other to a whole session (rolls: %s)",
    (roll) => {
      const recovery = { ...PRESETS.core.recovery, roll };
      const { world, ann, ben, pc, mark, marks, wounds, session } = table("core", ["toolkit"], { recovery });
      world.do(ann, mark("broken", [1]));
      expect(marks("broken")).toEqual([0, 1]);
      const card = world.do(ben, { type: "harm.treat", aspect: wounds()[0].ref, actor: ben.character });
      expect(totalOf(world.get(card), world.get(card).sides[1])).toBe(4);
      world.do(ben, { type: "check.roll", card }, 4);
      world.do(ben, world.resolution(card));
      for (let sessions = 0; sessions < 2; sessions++) {
        expect(marks("broken")).toEqual([0]);
        expect(ways(world, pc, 9).filter(({ label }) => label.includes("Broken"))).toEqual([]);
        session();
      }
      expect([marks("broken"), wounds()]).toEqual([[], []]);
    },
  );
});

describe("Condensed's conditions", () => {
  it("absorb 5 with the one free stress box, a mild and a severe one", () => {
    const { world, ann, pc, mark } = table("condensed", ["conditions"]);
    world.do(ann, mark("physical", [0, 1]));
    expect(labels(world, pc, 5)).toContain("Scratched + Wounded + 1 physical stress");
    expect(labels(world, pc, 5)).toContain("Frightened + Demoralized + 1 physical stress");
  });

  it("give the physical mild one 3 boxes at Physique +5, which share one aspect", () => {
    const { world, ann, pc, of, fill, mark, marks, wounds } = table("condensed", ["conditions"]);
    expect(boxesOf(world, of("scratched"))).toHaveLength(1);
    rate(world, pc, { physique: 5 });
    expect(["scratched", "frightened"].map((key) => boxesOf(world, of(key)).length)).toEqual([3, 1]);
    fill("physical");
    hit(world, pc, 2, "Scratched ×2");
    expect([marks("scratched"), wounds().length]).toEqual([[0, 1], 1]);
    world.do(ann, { type: "aspect.remove", aspect: wounds()[0].ref });
    world.do(ann, mark("scratched", [2]));
    expect(marks("scratched")).toEqual([2]);
  });

  it("kept apart, close a severity after two marks in all", () => {
    const { world, ann, pc, fill, mark } = table("condensed", ["apart"]);
    fill("physical");
    expect(labels(world, pc, 2)).toEqual(["Scratched ×2", "Injured", "Wounded", "Be taken out"]);
    expect(ways(world, pc, 6).filter(({ label }) => /Injured ×2 \+ Shaken/.test(label))).toEqual([]);
    for (const key of ["injured", "shaken"]) world.do(ann, mark(key, [0]));
    for (const key of ["injured", "shaken"]) expect(world.refusal(ann, mark(key, [1]))).toBe("trackFull");
    expect(ways(world, pc, 2).filter(({ label }) => /Injured|Shaken/.test(label))).toEqual([]);
  });

  it("kept apart, let the extra mild boxes raise that limit one for one", () => {
    const { world, ann, pc, mark } = table("condensed", ["apart"]);
    rate(world, pc, { physique: 5 });
    world.do(ann, mark("scratched", [0, 1, 2]));
    world.do(ann, mark("frightened", [0]));
    expect(world.refusal(ann, mark("scratched", [3]))).toBe("trackFull");
  });
});

it("coping conditions are put forward against terror, and not against a blow", () => {
  const { world, pc, fill } = table("condensed", ["coping"]);
  fill("physical");
  fill("mentalStress");
  expect(labels(world, pc, 2, ["provoke"])).toContain("Fleeting coping");
  expect(labels(world, pc, 2, ["fight"])).toEqual(["Mild", "Moderate", "Severe", "Be taken out"]);
});

it("a supporting NPC with Physique +5 has a second mild slot for physical hits, and absorbs 8", () => {
  const world = new TestWorld("core");
  const actor = world.npc("Bruiser");
  world.do(world.gm, { type: "npc.shape", actor, role: "supporting", text: "Physique +5" });
  expect(boxesOf(world, track(world, actor, "physical"))).toHaveLength(4);
  expect(labels(world, actor, 8)[0]).toMatch(/^Mild \+ .* \+ 4 physical stress$/);
  expect(labels(world, actor, 6, ["provoke"])).toEqual(["Be taken out"]);
});

describe("stress", () => {
  it("may mark two boxes on a hit", () => {
    const { world, pc, marks } = table("accelerated", [], { stress: "twoBoxes" });
    hit(world, pc, 5, "Mark 5 stress");
    expect(marks("stress")).toEqual([1, 2]);
  });

  it("may slide one box down as each scene ends", () => {
    const { world, ann, mark, marks, endScene } = table("accelerated", [], {
      tracks: [{ key: "stress", boxes: 3, clears: "slide" }],
    });
    world.do(ann, mark("stress", [0, 2]));
    expect([1, 2, 3].map(() => (endScene(), marks("stress")))).toEqual([[1], [0], []]);
  });

  it("and slots may be spent on a roll, where the rules say so", () => {
    const spendable = (rows) => rows.map((row) => ({ ...row, spend: true }));
    const { world, ann, of, roll, total, marks, wounds } = table("core", [], {
      consequences: spendable(PRESETS.core.consequences),
    });
    const on = roll();
    const before = total(on);
    expect(world.refusal(ann, { type: "roll.spend", ...on, track: of("physical").ref, value: 1 })).toBe("notAllowed");
    world.do(ann, { type: "roll.spend", ...on, track: of("moderate").ref, value: 4 });
    expect([total(on) - before, wounds().length]).toEqual([4, 1]);
    world.do(ann, { type: "roll.unspend", ...on, track: of("moderate").ref });
    expect([total(on), wounds(), marks("moderate")]).toEqual([before, [], []]);
  });
});

describe("wealth", () => {
  it("soaks no blow, and nor do corruption, mana or debts", () => {
    const { world, pc } = table("core", ["peril", "wealth", "corruption", "mana", "fortune"]);
    for (const shifts of [1, 3, 8])
      for (const traits of [["fight"], ["athletics"]])
        expect(
          ways(world, pc, shifts, traits).filter(({ label }) =>
            /wealth|corruption|mana|beholden|fortune|loss/i.test(label),
          ),
        ).toEqual([]);
  });

  it("that is attacked takes the hit on its own track and consequences", () => {
    const { world, pc } = table("accelerated", ["fortune"]);
    const { hitBy } = world.rules.tracks[1];
    expect(stressBar(world, pc).max).toBe(3);
    expect(labels(world, pc, 3, hitBy)).toEqual([
      "Mild loss + 1 fortune",
      "Moderate loss",
      "Severe loss",
      "Be taken out",
    ]);
  });

  it("adds a box to one roll, stays marked after a failure and the scene, and clears with income", () => {
    const { world, ann, ben, of, roll, total, marks, endScene } = table("core", ["wealth"]);
    const on = roll();
    const before = total(on);
    const spend = (value) => ({ type: "roll.spend", ...on, track: of("wealth").ref, value });
    expect(world.refusal(ben, spend(2))).toBe("notAllowed");
    world.do(ann, spend(2));
    expect(total(on)).toBe(before + 2);
    expect(world.refusal(ann, spend(1))).toBe("spentOnCard");
    endScene();
    expect(marks("wealth")).toEqual([1]);
    expect(world.refusal(ann, { type: "track.income", track: of("wealth").ref, value: 1 })).toBe("incomeTooSmall");
  });

  it.each([
    [1, [1, 2, 3]],
    [4, [0, 1, 2]],
    [6, [0, 2]],
    [99, []],
  ])("with four boxes marked, keeps after a gain of %i the boxes %j", (value, left) => {
    const { world, ann, of, fill, marks } = table("core", [], {
      resources: [{ key: "wealth", kind: "wealth", boxes: 4 }],
    });
    fill("wealth");
    world.do(ann, { type: "track.income", track: of("wealth").ref, value });
    expect(marks("wealth")).toEqual(left);
  });

  it.each(["undo", "strike", "cancel"])("comes back by %s", (how) => {
    const { world, gm, ann, pc, of, marks } = table("core", ["wealth"]);
    const card = world.do(ann, { type: "check.start", actor: pc, traits: world.traits(pc, "lore"), roll: false });
    world.do(ann, { type: "roll.spend", card, side: "actor", track: of("wealth").ref, value: 2 });
    if (how === "undo") world.undoLast();
    else
      world.do(
        gm,
        how === "strike"
          ? { type: "check.strike", card, entry: world.get(card).entries[0].id }
          : { type: "card.abandon", card },
      );
    expect([marks("wealth"), world.get(card).entries]).toEqual([[], []]);
  });
});

describe("a cost", () => {
  it("marks boxes of a named track, or is refused whole", () => {
    const { pc, pay, marks, wounds } = table("core", ["peril", "corruption"]);
    expect(pay((tx) => payWithBoxes(tx, pc, "corruption", 4))).toBeUndefined();
    expect(pay((tx) => payWithBoxes(tx, pc, "corruption", 3))).toBe("trackFull");
    expect(pay((tx) => payWithBoxes(tx, pc, "mana", 1))).toBe("noTrack");
    expect(marks("corruption")).toEqual([0, 1, 2, 3]);
    pay((tx) => payWithBoxes(tx, pc, "beholden", 2));
    expect([marks("beholden"), wounds().map(({ name }) => name)]).toEqual([[0, 1], ["Beholden"]]);
    pay((tx) => repayTrack(tx, pc, "beholden", 2));
    expect(wounds()).toEqual([]);
  });

  it("spends from a pool, which comes back as fate points do", () => {
    const { world, ann, pc, of, pay, session } = table("core", ["mana"]);
    const points = () => pointsIn(world, of("mana"));
    pay((tx) => payFromPool(tx, pc, "mana", 2));
    expect([pay((tx) => payFromPool(tx, pc, "mana", 2)), points()]).toEqual(["poolShort", 1]);
    session();
    expect(points()).toBe(3);
    world.do(ann, { type: "track.points", track: of("mana").ref, delta: 2 });
    session();
    expect(points()).toBe(5);
  });
});

it("a track that starts marked goes back to that", () => {
  const resources = [{ key: "badge", name: "Badge", boxes: 2, startsMarked: true, clears: "session" }];
  const { world, ann, mark, marks, session } = table("core", [], { resources });
  expect(marks("badge")).toEqual([0, 1]);
  world.do(ann, mark("badge", [0], false));
  expect(marks("badge")).toEqual([1]);
  session();
  expect(marks("badge")).toEqual([0, 1]);
});

it("a condition that starts marked comes with its aspect and no free invoke, and stays clear once it is cleared", () => {
  const consequences = [
    { key: "debt", name: "In Debt", kind: "condition", shifts: 0, times: 2, startsMarked: true, clears: "hand" },
  ];
  const { world, ann, ben, pc, mark, marks, session } = table("core", [], { consequences });
  const held = (actor) => aspectsOn(world, actor).map(({ name, invokes }) => [name, invokes]);
  expect([marks("debt"), held(pc)]).toEqual([[0, 1], [["In Debt", []]]]);
  world.do(ann, mark("debt", [0], false));
  expect(marks("debt")).toEqual([1]);
  world.do(ann, mark("debt", [1], false));
  session();
  expect([marks("debt"), held(pc)]).toEqual([[], []]);
  ben.character = "";
  expect(held(parentOf(world.do(ben, { type: "pc.make", text: "Bo" })))).toEqual([["In Debt", []]]);
});

describe("the party", () => {
  it("shares a pool of a point each, spent on each other and emptied at a significant milestone", () => {
    const { world, gm, ann, ben, pc, of, roll } = table("core", ["partyPool"]);
    const pool = of("partyPool").ref;
    const add = (user, delta) => ({ type: "track.points", track: pool, actor: user.character, delta });
    for (const user of [ann, ben]) world.do(user, add(user, 1));
    expect([world.refusal(ann, add(ann, 1)), world.refusal(ann, add(ben, -1))]).toEqual(["poolFull", "notAllowed"]);
    const spend = { type: "roll.spend", ...roll(), track: pool, value: 2 };
    expect([world.refusal(ann, spend), world.refusal(ben, spend)]).toEqual(["notAllowed", undefined]);
    const after = (key) => (
      world.do(gm, { type: "milestone.grant", actors: [pc], key }),
      pointsIn(world, world.get(pool))
    );
    expect(["minorMilestone", "significantMilestone"].map(after)).toEqual([1, 0]);
  });

  it("shares collateral slots, which no NPC can use", () => {
    const { world, ben, pc } = table("core", ["collateral"]);
    hit(world, pc, 6, "Severe collateral");
    expect(aspectsOn(world, CAMPAIGN)).toMatchObject([{ kind: "consequence", invokes: ["npcs"] }]);
    expect(
      world.refusal(world.gm, {
        type: "aspect.mark",
        aspect: aspectsOn(world, CAMPAIGN)[0].ref,
        mark: "hidden",
        on: true,
      }),
    ).toBe("woundShows");
    expect(labels(world, ben.character, 6).filter((label) => label.includes("Severe collateral"))).toEqual([]);
    expect(labels(world, world.npc("Thug"), 3).filter((label) => label.includes("collateral"))).toEqual([]);
  });
});

it("every ready set suits every preset with stress, and twice is as once", () => {
  for (const rules of Object.values(PRESETS).filter(({ stress }) => stress !== "none"))
    for (const key of Object.keys(TRACK_SETS)) {
      const once = withTrackSets(rules, key);
      expect(validateRules(once)).toEqual({ rules: once });
      expect(withTrackSets(once, key)).toEqual(once);
    }
});

it("the most slots that rules can have are searched within bounds, and still absorb their whole sum", () => {
  const consequences = Array.from({ length: 20 }, (_, index) => ({
    key: `c${index}`,
    name: `C${index}`,
    kind: "condition",
    shifts: 1 + (index % 2),
    times: 3,
  }));
  const { world, pc } = table("core", [], { consequences });
  expect(ways(world, pc, 30).length).toBeLessThan(1100);
  expect([92, 93].map((shifts) => ways(world, pc, shifts)[0].out)).toEqual([false, true]);
});

it.each([
  ["onlyNeedsTraits", { tracks: [{ key: "a", boxes: 2, only: true }] }],
  ["slotNeedsShifts", { consequences: [{ key: "a", shifts: 0 }] }],
  ["extremeIsOwn", { consequences: [{ key: "a", kind: "extreme", shifts: 8, shared: true }] }],
  ["tooManyBoxes", { resources: [{ key: "a", boxes: 25 }] }],
  ["othersNeedSharing", { resources: [{ key: "a", boxes: 2, forOthers: true }] }],
  ["sharedOutlastsConflict", { resources: [{ key: "a", boxes: 2, shared: true, clears: "conflict" }] }],
  ["repeatedKey", { resources: [{ key: "mild", boxes: 2 }] }],
  ["limitNeedsConditions", { severityLimit: 2 }],
  ["coloursNeedSigns", { weapons: "dice", dice: "2d6" }],
  ["forcingNeedsSlots", { weapons: "aspects", consequences: [] }],
])("a mix that means nothing is refused: %s", (key, changes) => {
  expect(validateRules({ ...PRESETS.core, ...changes }).problems).toMatchObject([{ key }]);
});

it.each([
  ["marked", 1],
  ["clear", 5],
])("a track is rolled at its %s boxes, and never in place of a missing trait", (rolls, total) => {
  const { world, ann, pc, of, mark } = table("accelerated", [], {
    resources: [{ key: "heat", name: "Heat", boxes: 6, rolls }],
  });
  world.do(ann, mark("heat", [2]));
  const person = world.get(pc);
  expect(needChoice(world, person, [idOf(of("heat").ref)])).toMatchObject({ total, traits: [{ name: "Heat" }] });
  expect(bestChoice(world, person, []).total).toBe(3);
});
