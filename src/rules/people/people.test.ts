import { describe, expect, it } from "vitest";
import { idOf, itemRef } from "../base/index.ts";
import { tallyOf } from "../cards/check/check.ts";
import { need, Tx } from "../engine/index.ts";
import { allChoices, traitsOf, usesAny } from "../model/index.ts";
import { PRESETS } from "../options/index.ts";
import { stuntOptions } from "../rolls/index.ts";
import { say, TestWorld } from "../testing.ts";
import { adviceFor, stepsLeft } from "./advice.ts";
import { refreshBudget } from "./blanks.ts";
import { extrasOf } from "./extra.ts";
import { absorptions } from "./harm/absorptions.ts";
import { recoverAfterScene, recoverAtSession, woundsOf } from "./harm/recovery.ts";
import { rate, track, wound } from "./harm/testing.ts";
import { boxesOf, slotsFor, stressBar, tracksOf } from "./harm/track.ts";
import { lackingItems } from "./starting.ts";
import { rowFor } from "./stunts/effect.ts";
import { stuntProblem, stuntsOf } from "./stunts/stunt.ts";

function table(preset = "core") {
  const world = new TestWorld(preset);
  const ann = world.player("Ann");
  const pc = ann.character;
  const check = (key, fields = {}) =>
    world.do(ann, { type: "check.start", actor: pc, traits: world.traits(pc, key), ...fields }, 0);
  const total = (card) => tallyOf(world.get(card), world.get(card).targets[0]).total;
  const offered = (card) =>
    stuntOptions(world, world.get(card), world.get(card).sides[0]).map(({ stunt }) => stunt.ref);
  const give = (type, card, stunt, user = ann) => world.refusal(user, { type, card, side: "actor", stunt });
  return { world, ann, pc, check, total, offered, give };
}
const ratings = (world, actor) => Object.fromEntries(traitsOf(world, actor).map(({ name, rating }) => [name, rating]));

describe("a stunt", () => {
  it("is offered only for its trait and action, once, and to its owner", () => {
    const { world, pc, check, offered, give, total } = table();
    const stunt = world.stunt(pc, { effect: "bonus", trait: "fight", actions: ["attack"] });
    expect([offered(check("fight")), offered(check("shoot", { action: "attack" }))]).toEqual([[], []]);
    expect(give("stunt.apply", check("shoot"), stunt)).toBe("stuntUnfit");
    const card = check("fight", { action: "attack" });
    expect(give("stunt.apply", card, stunt, world.player("Ben"))).toBe("notAllowed");
    expect([give("stunt.apply", card, stunt), give("stunt.apply", card, stunt)]).toEqual([undefined, "stuntOnCard"]);
    expect(total(card)).toBe(5);
  });

  it("swaps a trait, and the new trait's stunts come and go with it", () => {
    const { world, pc, check, offered, give, total } = table();
    const swap = world.stunt(pc, { effect: "swap", trait: "notice", instead: "lore" });
    const bonus = world.stunt(pc, { effect: "bonus", trait: "notice" });
    const card = check("lore");
    expect(offered(card)).toEqual([swap]);
    give("stunt.apply", card, swap);
    give("stunt.apply", card, bonus);
    expect(total(card)).toBe(6);
    give("stunt.withdraw", card, swap);
    expect(total(card)).toBe(0);
  });

  it("for a trait that is swapped out goes, and is refunded", () => {
    const { world, pc, check, give, total } = table();
    const bonus = world.stunt(pc, { effect: "bonus", trait: "lore", cost: 1 });
    const swap = world.stunt(pc, { effect: "swap", trait: "notice", instead: "lore" });
    const card = check("lore");
    give("stunt.apply", card, bonus);
    give("stunt.apply", card, swap);
    expect([total(card), world.get(pc).points]).toEqual([4, 3]);
  });

  it("spends a use and a point, and gives both back when it is withdrawn", () => {
    const { world, pc, check, give } = table();
    const stunt = world.stunt(pc, { effect: "bonus", per: "scene", cost: 1 });
    const state = () => [world.get(stunt).used.length, world.get(pc).points];
    const card = check("fight", { difficulty: 0 });
    give("stunt.apply", card, stunt);
    expect(state()).toEqual([1, 2]);
    expect(give("stunt.apply", check("fight"), stunt)).toBe("stuntSpent.scene");
    give("stunt.withdraw", card, stunt);
    expect(state()).toEqual([0, 3]);
    world.set(pc, { points: 0 });
    expect(give("stunt.apply", card, stunt)).toBe("noPoints");
  });

  it("that cost something stays once the dice have fallen", () => {
    const { world, ann, pc, check, give } = table();
    const stunt = world.stunt(pc, { effect: "bonus", cost: 1 });
    const card = check("fight", { roll: false });
    give("stunt.apply", card, stunt);
    world.do(ann, { type: "check.roll", card }, 4);
    expect(give("stunt.withdraw", card, stunt)).toBe("answered");
  });

  it.each([
    ["scene", 0, 0],
    ["session", 1, 0],
  ])("limited by %s has %i used after the scene, and %i in a new session", (per, afterScene, afterSession) => {
    const { world, ann, pc } = table();
    const stunt = world.stunt(pc, { per });
    world.do(ann, { type: "stunt.use", stunt });
    const tx = new Tx(world, { id: world.newId(), user: world.gm, say, roll: () => [] });
    recoverAfterScene(tx, world.get(pc));
    expect(need(tx, stunt, "stunt").used).toHaveLength(afterScene);
    recoverAtSession(tx, world.get(pc));
    expect(need(tx, stunt, "stunt").used).toHaveLength(afterSession);
  });

  it("adds boxes to the track that it names", () => {
    const { world, pc } = table("condensed");
    world.stunt(pc, { effect: "boxes", track: "mentalStress", amount: 2 });
    expect(["physical", "mentalStress"].map((key) => boxesOf(world, track(world, pc, key)).length)).toEqual([4, 6]);
  });

  it.each([
    [{ effect: "bonus", amount: 0 }, "stuntAmount"],
    [{ effect: "bonus", trait: "sorcery" }, "stuntTrait"],
    [{ effect: "swap", trait: "fight", instead: "fight" }, "stuntSwap"],
    [{ effect: "swap", trait: "fight", instead: "sorcery" }, "stuntTrait"],
    [{ effect: "boxes", track: "wealth" }, "stuntTrack"],
    [{ effect: "bonus", per: "scene", uses: 0 }, "stuntUses"],
  ])("with %j is switched off, and named", (fields, key) => {
    const { world, ann, pc, check, offered } = table();
    const stunt = world.set(world.stunt(pc, fields), { name: "Odd One" });
    const card = check("fight");
    expect(offered(card)).toEqual([]);
    const { refusal } = world.try(ann, { type: "stunt.apply", card, side: "actor", stunt });
    expect(refusal.key).toBe(key);
    expect(say(`Refusal.${key}`, refusal.data)).toContain("Odd One");
  });
});

describe("an extra", () => {
  function armed() {
    const { world, ann, pc } = table();
    const gear = world.item(pc, "extra", { name: "Sword" });
    const grantedBy = idOf(gear);
    world.item(pc, "trait", { name: "Fight", key: "fight", rating: 1, grantedBy });
    const own = world.item(pc, "trait", { name: "Glow", rating: 2, grantedBy });
    world.item(pc, "stunt", { rows: [rowFor("bonus", { trait: idOf(own) })], grantedBy });
    return { world, ann, pc, gear };
  }

  it("adds to a trait, and costs neither steps nor stunts", () => {
    const { world, pc } = armed();
    expect(ratings(world, pc)).toMatchObject({ Fight: 4, Glow: 2 });
    expect([stepsLeft(world, world.get(pc)), refreshBudget(world, world.get(pc)).stunts]).toEqual([0, 0]);
  });

  it("takes what it grants along when it is handed over or deleted", () => {
    const { world, pc, gear } = armed();
    const ben = world.player("Ben");
    world.do(world.gm, { type: "gear.hand", gear, to: ben.character });
    expect([ratings(world, pc).Fight, ratings(world, ben.character).Fight]).toEqual([3, 4]);
    expect(stuntsOf(world, ben.character).map((stunt) => stuntProblem(world, stunt))).toEqual([undefined]);
    world.do(ben, { type: "item.remove", item: extrasOf(world, ben.character)[0].ref });
    expect(world.children(ben.character)).toHaveLength(world.children(pc).length);
  });
});

describe("typing an NPC's traits", () => {
  it.each([
    ["core", "fight, Keeping watch; Lying -1, Route 66 +2", { Fight: 3, "Keeping watch": 2, Lying: -1, "Route 66": 2 }],
    ["fourfold", "Brawling, Running+1, Lying −2, Shouting: 9", { Brawling: 8, Running: 6, Lying: 3, Shouting: 9 }],
    ["core", "A, B, C, D, a +4,,", { A: 4, B: 2, C: 1, D: 1 }],
    [
      "core",
      "Fight (+3), Good (+3) Shoot, +2 Notice, Stealth-1, AK-47 +1",
      { Fight: 3, Shoot: 3, Notice: 2, Stealth: -1, "AK-47": 1 },
    ],
    ["core", "Great (+4): Lore; Fair (+2) Athletics and Will, Drive.", { Lore: 4, Athletics: 2, Will: 2, Drive: 2 }],
    [
      "core",
      "Superb Shoot, Will: Poor, Fight Fair (+2), Poor eyesight +1",
      { Shoot: 5, Will: -1, Fight: 2, "Poor eyesight": 1 },
    ],
    [
      "fourfold",
      "Skilled (+2) at: Hiding, Cloak and dagger; Bad (–2) at: Lying",
      { Hiding: 7, "Cloak and dagger": 7, Lying: 3 },
    ],
  ])("under %s reads %j", (preset, text, expected) => {
    const world = new TestWorld(preset);
    const actor = world.npc("Thug");
    world.do(world.gm, { type: "npc.shape", actor, role: "goodNpc", text });
    expect(ratings(world, actor)).toEqual(expected);
  });

  it.each([
    ["Fight, +2", "traitUnnamed"],
    ["Fight +500", "number"],
    ["Good (+3)", "traitUnnamed"],
    ["Fight +3 Shoot +2", "traitUnread"],
    ["Good (+2) Shoot", "traitUnread"],
    ["Fight (+x3)", "traitUnread"],
    ["a,".repeat(31), "tooManyTraits"],
  ])("refuses %j", (text, key) => {
    const world = new TestWorld("core");
    expect(world.refusal(world.gm, { type: "npc.traits", actor: world.npc("Thug"), text })).toBe(key);
  });

  it("rates traits anew by a template, and leaves the GM's own tracks and the marks", () => {
    const world = new TestWorld("core");
    const actor = world.npc("Thug");
    world.do(world.gm, { type: "npc.shape", actor, role: "fairNpc", text: "Fight, Notice, Lore -1" });
    world.set(tracksOf(world, actor, "boxes")[0].ref, { marked: [0] });
    world.item(actor, "track", { name: "Armour plates" });
    world.do(world.gm, { type: "npc.shape", actor, role: "mainNpc" });
    expect(ratings(world, actor)).toEqual({ Fight: 6, Notice: 5, Lore: -1 });
    const marked = Object.fromEntries(tracksOf(world, actor, "boxes").map((each) => [each.name, each.marked]));
    expect(marked).toEqual({ "Armour plates": [], "Physical stress": [0], "Mental stress": [] });
    expect(slotsFor(world, actor)).toHaveLength(3);
  });

  it("gives a supporting NPC with Physique +5 a second mild slot, for physical hits", () => {
    const world = new TestWorld("core");
    const actor = world.npc("Ogre");
    world.do(world.gm, { type: "npc.shape", actor, role: "supporting", text: "Physique +5" });
    const fits = (shifts, by) => absorptions(world, world.get(actor), shifts, [by]).some(({ crossed }) => !crossed);
    expect(boxesOf(world, track(world, actor, "physical"))).toHaveLength(4);
    expect([fits(8, "fight"), fits(9, "fight"), fits(4, "provoke"), fits(5, "provoke")]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it("keeps a consequence when the template changes", () => {
    const world = new TestWorld("core");
    const actor = world.npc("Thug");
    wound(world, actor, "mild");
    world.do(world.gm, { type: "npc.shape", actor, role: "side" });
    expect(slotsFor(world, actor).map(({ name }) => name)).toEqual(["Mild", "Moderate"]);
    expect(woundsOf(world, world.get(actor))).toHaveLength(1);
  });
});

describe("building", () => {
  it.each(Object.keys(PRESETS))("a new %s character breaks no rule and lacks nothing", (preset) => {
    const { world, pc } = table(preset);
    expect(adviceFor(world, world.get(pc), say).filter(({ fault }) => fault)).toEqual([]);
    expect(lackingItems(world, world.get(pc), say)).toEqual([]);
  });

  it("says how the pyramid is off", () => {
    const { world, pc } = table();
    rate(world, pc, { fight: 4 });
    expect(
      adviceFor(world, world.get(pc), say).flatMap(({ key, data, fault }) =>
        fault ? [say(`Advice.${key}`, data)] : [],
      ),
    ).toEqual(["Skills rated 4: 2, where a new character has 1.", "Skills rated 3: 1, where a new character has 2."]);
  });

  it("allows one swap and the earned steps at a milestone", () => {
    const { world, ann, pc } = table();
    const [trait, other] = world.traits(pc, "notice", "lore").map((id) => itemRef(pc, id));
    const swap = () => world.refusal(ann, { type: "milestone.swap", trait, other });
    const raise = () => world.refusal(ann, { type: "milestone.raise", trait });
    expect([swap(), raise()]).toEqual(["noMilestone", "noSteps"]);
    expect(world.refusal(ann, { type: "milestone.grant", actors: [pc], key: "majorMilestone" })).toBe("notAllowed");
    world.do(world.gm, { type: "milestone.grant", actors: [pc], key: "significantMilestone" });
    expect([swap(), swap(), raise(), raise()]).toEqual([undefined, "changeMade", undefined, "noSteps"]);
    expect(ratings(world, pc)).toMatchObject({ Notice: 1, Lore: 4 });
  });

  const presets = Object.keys(PRESETS);
  it.each(presets.flatMap((from) => presets.map((to) => [from, to])))(
    "from %s to %s and back loses nothing",
    (from, to) => {
      const { world, ann, pc } = table(from);
      for (const [index, { ref }] of traitsOf(world, pc).entries()) world.set(ref, { rating: 20 + index });
      const playable = (target, actor) => [
        // A skill that only one list names stays on as an additional skill.
        allChoices(target, target.get(actor)).filter((choice) => !usesAny(choice, ["academics"])).length,
        tracksOf(target, actor, "boxes").map(({ key }) => key),
        slotsFor(target, actor)
          .filter(({ follows }) => !follows)
          .map(({ key }) => key),
      ];
      const [items, before] = [world.children(pc), playable(world, pc)];
      world.rules = PRESETS[to];
      world.do(ann, { type: "person.complete", actors: [pc] });
      const fresh = table(to);
      expect(playable(world, pc)).toEqual(playable(fresh.world, fresh.pc));
      expect(world.children(pc)).toEqual(expect.arrayContaining(items));
      world.rules = PRESETS[from];
      expect(playable(world, pc)).toEqual(before);
    },
  );

  it("sizes a track that two presets share by the rules in force", () => {
    const { world, pc } = table("fourfold");
    world.rules = PRESETS.accelerated;
    expect(stressBar(world, pc)).toEqual({ value: 3, max: 3 });
  });
});
