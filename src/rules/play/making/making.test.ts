import { describe, expect, it } from "vitest";
import { CAMPAIGN, itemRef, parentOf } from "../../base/index.ts";
import { PRESETS } from "../../options/index.ts";
import { aspectsOn } from "../../model/index.ts";
import { adviceFor, stepsLeft } from "../../people/advice.ts";
import { shapeOf } from "../../people/blanks.ts";
import { seenBy } from "../../sight/index.ts";
import { say, TestWorld } from "../../testing.ts";
import { choicesFor } from "../../cards/check/resolve.ts";
import { historyOf, withEdit } from "./growth.ts";

function newcomer(world, name) {
  const user = { id: name, name, gm: false, character: "" };
  world.users().push(user);
  world.do(user, { type: "pc.make", text: name });
  user.character = [...world.entities.values()].find(({ player }) => player === name).ref;
  return user;
}

function table(preset = "core", changes = {}) {
  const world = new TestWorld(preset, changes);
  const ann = newcomer(world, "Ann");
  const actor = ann.character;
  const trait = (key) => itemRef(actor, world.traits(actor, key)[0]);
  const pc = () => world.get(actor);
  const fill = () => {
    for (const list of world.rules.traits)
      for (const [index, rating] of shapeOf(world, pc(), list).open.entries())
        world.do(ann, { type: "pc.place", trait: trait(list.traits[index].key), rating });
  };
  const take = (name, more = {}) => world.refusal(ann, { type: "pc.takeStunt", actor, name, ...more });
  const grant = (key) => world.do(world.gm, { type: "milestone.grant", actors: [actor], key });
  const write = (slot, text) => world.do(ann, { type: "pc.aspect", actor, slot, text });
  const told = () =>
    historyOf(pc()).map(({ kind, name, from, to }) => [kind, name, from, to].filter(Boolean).join(" "));
  return { world, ann, actor, trait, pc, fill, take, grant, write, told };
}

describe("making the game", () => {
  it("lets players write only until play begins", () => {
    const { world, ann } = table();
    const issue = () => world.refusal(ann, { type: "issue.add", text: "The Flood", when: "impending" });
    expect(issue()).toBe("notAllowed");
    world.do(world.gm, { type: "game.gather", on: true });
    expect(issue()).toBeUndefined();
    expect(aspectsOn(world, CAMPAIGN)).toMatchObject([{ name: "The Flood", slot: "impending" }]);
    const other = world.aspect(CAMPAIGN, "The GM's Own");
    expect(world.refusal(ann, { type: "issue.remove", aspect: other })).toBe("changed");
    world.do(world.gm, { type: "scene.begin", name: "The Dam" });
    expect(issue()).toBe("notAllowed");
  });

  it.each([
    ["face", "npc"],
    ["place", "situation"],
  ])("makes a %s once, with its words as text", (kind, type) => {
    const { world, ann } = table();
    world.do(world.gm, { type: "idea.add", kind, text: "Old Mill" });
    const [{ id: idea }] = world.get(CAMPAIGN).ideas;
    world.do(world.gm, { type: "idea.set", idea, tie: "<b>Sold</b>", text: "Creaks" });
    world.do(world.gm, { type: "idea.make", idea });
    const [{ made }] = world.get(CAMPAIGN).ideas;
    expect(world.get(made)).toMatchObject({ type, name: "Old Mill", notes: "<p>&lt;b&gt;Sold&lt;/b&gt;</p>" });
    expect(aspectsOn(world, made)).toMatchObject([{ name: "Creaks" }]);
    expect(world.refusal(world.gm, { type: "idea.make", idea })).toBe("changed");
    expect(seenBy(world, ann, say).get(CAMPAIGN).ideas[0].made).toBe("");
    world.undoLast();
    expect(world.get(made)).toBeUndefined();
  });
});

describe("the phase trio", () => {
  const join = (world, name) => {
    const user = newcomer(world, name);
    world.do(user, { type: "phase.write", actor: user.character, phase: 0, text: "Once" });
    return user;
  };
  const pass = (world, user) => world.refusal(user, { type: "phase.pass", actor: user.character });
  const hosts = (world, phase) =>
    world
      .party()
      .map((ref) => world.get(world.get(ref).phases[phase]?.host)?.name ?? "-")
      .join("");

  it.each([
    ["A", "-", "-"],
    ["AB", "BA", "--"],
    ["ABC", "BCA", "CAB"],
    ["ABCDE", "BCDEA", "CDEAB"],
  ])("passes the stories of %s", (names, second, third) => {
    const world = new TestWorld("core");
    const [first] = names.split("").map((name) => join(world, name));
    expect(pass(world, first)).toBe(names.length > 1 ? undefined : "nothingToPass");
    expect([hosts(world, 1), hosts(world, 2)]).toEqual([second, third]);
    expect(pass(world, first)).toBe("nothingToPass");
  });

  it("asks before leaving someone out, and deals them in later without moving a story", () => {
    const world = new TestWorld("core");
    const [a] = ["A", "B"].map((name) => join(world, name));
    const c = newcomer(world, "C");
    expect([pass(world, a), pass(world, c)]).toEqual(["adventuresAwaited", "noAdventure"]);
    world.do(a, { type: "phase.pass", actor: a.character });
    world.do(c, { type: "phase.write", actor: c.character, phase: 0, text: "Late" });
    pass(world, c);
    expect([hosts(world, 1), hosts(world, 2)]).toEqual(["BAA", "CCB"]);
  });
});

describe("a new character", () => {
  it.each(Object.keys(PRESETS))("under %s is within the rules once every place is filled", (preset) => {
    const { world, ann, pc, fill } = table(preset);
    expect(world.refusal(ann, { type: "pc.make", text: "Another" })).toBe("notAllowed");
    fill();
    expect(adviceFor(world, pc(), say).filter(({ fault }) => fault)).toEqual([]);
  });

  it("can be one from the Actors directory, until they have an aspect", () => {
    const world = new TestWorld("core");
    const [ann, ben] = [world.player("Ann"), world.player("Ben")];
    world.aspect(ben.character, "Old Hand");
    const clear = (user) => world.refusal(user, { type: "pc.clear", actor: user.character, list: "skill" });
    expect([clear(ann), clear(ben)]).toEqual([undefined, "noSuchAction"]);
    expect(shapeOf(world, world.get(ann.character), world.rules.traits[0]).open).toHaveLength(10);
    expect(world.get(ann.character)).toMatchObject({ draft: true, history: [] });
  });

  it("cannot have a rating twice, or one that the pyramid lacks", () => {
    const { world, ann, trait } = table();
    const place = (key, rating) => world.refusal(ann, { type: "pc.place", trait: trait(key), rating });
    expect([place("lore", 4), place("will", 4), place("will", 5)]).toEqual([undefined, "noRatingLeft", "noRatingLeft"]);
    expect([place("lore", 0), place("will", 4)]).toEqual([undefined, undefined]);
  });

  it("pays refresh for stunts beyond the third, down to the least, and gets it back", () => {
    const { world, ann, actor, pc, take } = table();
    expect("abcdefa".split("").map((name) => take(name))).toEqual([
      ...Array.from({ length: 5 }),
      "stuntTooDear",
      "hasStunt",
    ]);
    expect(pc()).toMatchObject({ refresh: 1, points: 1, history: [] });
    world.do(ann, { type: "pc.dropStunt", stunt: world.children(actor).at(-1).ref });
    expect(pc()).toMatchObject({ refresh: 2, points: 2 });
  });

  it("pays a point too for a fourth stunt in play", () => {
    const { world, ann, actor, pc, take } = table();
    world.do(ann, { type: "pc.finish", actor });
    world.set(actor, { points: 0 });
    expect("abcd".split("").map((name) => take(name))).toEqual([undefined, undefined, undefined, "noPoints"]);
    world.set(actor, { points: 5 });
    take("d");
    expect(pc()).toMatchObject({ refresh: 2, points: 4 });
  });

  it("cannot overspend on modes", () => {
    const list = [{ key: "x", name: "X", traits: ["fight", "shoot", "will"], cost: 0 }];
    const { world, ann, actor, trait } = table("core", { groups: { ...PRESETS.core.groups, grouping: "modes", list } });
    world.do(ann, { type: "group.take", actor, group: "x", rating: 3, strict: true });
    const level = (key) => world.refusal(ann, { type: "group.level", trait: trait(key), level: 2, strict: true });
    expect(list[0].traits.map(level)).toEqual([undefined, undefined, "noModePoints"]);
  });
});

describe("a milestone", () => {
  it("allows one change of any kind, and the history tells it", () => {
    const { world, ann, take, grant, write, told } = table();
    const [concept, trouble] = [write("highConcept", "Thief"), write("trouble", "In Debt")];
    const reword = (aspect, text) => world.refusal(ann, { type: "milestone.reword", aspect, text });
    for (const name of "abc") take(name);
    grant("minorMilestone");
    expect([reword(concept, "Spy"), reword(trouble, "Paid Up"), take("d")]).toEqual([
      "conceptStays",
      undefined,
      "changeMade",
    ]);
    expect(told()).toEqual(["began", "milestone Minor milestone", "aspect In Debt Paid Up"]);
    world.undoLast();
    take("d", { replaces: world.children(parentOf(trouble)).at(-1).ref });
    expect(told().slice(2)).toEqual(["stunt c d"]);
  });

  it("that is major frees the concept, a stunt for the new refresh, and a scar", () => {
    const { world, ann, actor, pc, take, grant, write } = table();
    const [concept, trouble, scar] = [
      write("highConcept", "Thief"),
      write("trouble", "In Debt"),
      write("aspect3", "One Eye"),
    ];
    for (const name of "abc") take(name);
    world.set(world.children(actor).find(({ key }) => key === "extreme").ref, { marked: [0] });
    world.set(actor, {
      history: [{ kind: "scar", session: 1, item: scar.split(".").at(-1), name: "", from: "", to: "One Eye" }],
    });
    grant("majorMilestone");
    const reword = (aspect) => world.refusal(ann, { type: "milestone.reword", aspect, text: "New" });
    expect([reword(concept), reword(scar), take("d"), reword(trouble), take("e")]).toEqual([
      ...Array.from({ length: 4 }),
      "changeMade",
    ]);
    expect(pc()).toMatchObject({ refresh: 3, points: 3 });
  });

  it("gives no steps for empty places, and keeps the columns and the cap", () => {
    const { world, ann, pc, trait, fill, grant } = table();
    const raise = (key) => world.refusal(ann, { type: "milestone.raise", trait: trait(key), strict: true });
    grant("significantMilestone");
    expect([stepsLeft(world, pc()), raise("lore")]).toEqual([1, "blanksFirst"]);
    fill();
    expect(["notice", "shoot", "lore", "drive"].map(raise)).toEqual(["overCap", "topples", undefined, "noSteps"]);
    expect(shapeOf(world, pc(), world.rules.traits[0]).open).toEqual([]);
  });
});

describe("a history", () => {
  it("tells an extreme consequence as a scar", () => {
    const { world, ann, actor, write, told } = table();
    const old = write("trouble", "In Debt");
    world.do(ann, { type: "pc.finish", actor });
    const card = world.do(world.gm, {
      type: "check.start",
      actor: world.npc("Ogre", { rating: 8 }),
      opponents: [actor],
      roll: true,
    });
    const check = () => world.get(card);
    const [{ side }] = check().targets;
    world.do(ann, { type: "check.defend", card, side, traits: world.traits(actor, "lore") });
    const { id } = choicesFor(world, check(), check().targets[0], say).find((choice) => choice.id.includes("extreme"));
    world.do(ann, world.resolution(card, id));
    expect(world.get(old)).toBeUndefined();
    expect(told()).toEqual(["began", expect.stringMatching(/^scar In Debt ./)]);
  });

  it("keeps a hidden aspect from its player", () => {
    const { world, ann, actor, write } = table();
    world.do(ann, { type: "pc.finish", actor });
    world.do(world.gm, { type: "aspect.add", to: actor, text: "Cursed", hidden: true });
    world.do(world.gm, { type: "aspect.mark", aspect: write("trouble", "In Debt"), mark: "hidden", on: true });
    expect(seenBy(world, ann, say).get(actor).history).toMatchObject([{ kind: "began" }]);
  });

  it("makes one line of edits to one thing, and none of an edit that is put back", () => {
    const { world, pc } = table();
    const edit = (from, to) => ({ kind: "trait", item: "x", name: "Lore", from, to });
    expect(withEdit(world, pc(), [edit("1", "2"), edit("2", "3")])).toMatchObject([{ from: "1", to: "3" }]);
    expect(withEdit(world, pc(), [edit("1", "2"), edit("2", "1")])).toEqual([]);
  });
});
