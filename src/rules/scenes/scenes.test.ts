import { describe, expect, it } from "vitest";
import { CAMPAIGN } from "../base/index.ts";
import { aspectsOn, sceneInPlay } from "../model/index.ts";
import { tracksOf } from "../people/harm/track.ts";
import { previewEnd } from "../play/life-cycles.ts";
import { gmPurse } from "../points/index.ts";
import { castOf, seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { cardsOf } from "./cards.ts";

function table(preset = "aspectsOnly") {
  const world = new TestWorld(preset);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const gm = (type, input = {}) => world.do(world.gm, { type, ...input });
  const add = (text, input = {}) => gm("aspect.add", { text, ...input });
  const pool = () => gmPurse(world).points;
  const names = (owner) => aspectsOn(world, owner).map(({ name }) => name);
  const card = (situation, name) => (gm("scene.addCard", { situation, name }), world.get(situation).cards.at(-1).id);
  return { world, ann, ben, gm, add, pool, names, card };
}

describe("framing under the bowl", () => {
  it("is free in an implicit scene and at the switch, and priced after it", () => {
    const { gm, add, pool } = table();
    const situation = gm("scene.begin", { name: "Dock" });
    const fog = add("Fog", { tilt: "detrimental" });
    add("Rats", { tilt: "detrimental" });
    gm("scene.explicit", { situation, explicit: true });
    gm("aspect.tilt", { aspect: fog, tilt: "beneficial" });
    expect(pool()).toBe(6);
    const balances = ["detrimental", "neutral", "beneficial"].map((tilt) => (add(tilt, { tilt }), pool()));
    expect(balances).toEqual([5, 5, 6]);
  });

  it("gives one first aspect only, and settles a changed tilt", () => {
    const { gm, add, pool } = table();
    gm("scene.explicit", { situation: "", explicit: true });
    gm("aspect.remove", { aspect: add("Fog", { tilt: "detrimental" }) });
    expect(pool()).toBe(6);
    const aspect = add("Rats", { tilt: "detrimental" });
    expect(pool()).toBe(5);
    gm("aspect.tilt", { aspect, tilt: "beneficial" });
    expect(pool()).toBe(7);
  });

  it("charges a prepared scene when it is put in play, and refuses one that the GM cannot afford", () => {
    const { world, gm, add, pool } = table();
    const situation = gm("scene.prepare", { name: "Vault" });
    for (const tilt of ["beneficial", "detrimental", "detrimental", "detrimental"]) add(tilt, { to: situation, tilt });
    gm("points.adjust", { purse: CAMPAIGN, delta: -6 });
    expect(world.refusal(world.gm, { type: "scene.play", situation })).toBe("noPoints");
    gm("points.adjust", { purse: CAMPAIGN, delta: 1 });
    gm("scene.play", { situation });
    expect(pool()).toBe(0);
  });

  it("costs nothing under refresh", () => {
    const { gm, add, pool } = table("fourfold");
    gm("scene.explicit", { situation: "", explicit: true });
    for (const text of ["Fog", "Rats"]) add(text, { tilt: "detrimental" });
    expect(pool()).toBe(2);
  });
});

describe("cards", () => {
  it("go with their last aspect, whether it is removed or moved", () => {
    const { world, ann, gm, add, card } = table();
    const situation = gm("scene.begin", { name: "Dock" });
    const [ship, crane] = [card(situation, "Ship"), card(situation, "Crane")];
    const aspect = add("Ablaze", { slot: ship });
    gm("aspect.move", { aspect, to: situation, slot: crane });
    expect(world.get(situation).cards.map(({ name }) => name)).toEqual(["Crane"]);
    const moved = gm("aspect.move", { aspect, to: ann.character });
    expect(world.get(moved)).toMatchObject({ name: "Ablaze", kind: "status", slot: "" });
    expect(world.get(situation).cards).toEqual([]);
  });

  it("keep a character's own aspects in place, and a moved aspect used", () => {
    const { world, ann, ben, gm, add } = table();
    const own = add("Witty", { to: ann.character });
    expect(world.refusal(world.gm, { type: "aspect.move", aspect: own, to: ben.character })).toBe("aspectStays");
    const aspect = add("Fog");
    expect(world.refusal(ann, { type: "aspect.move", aspect, to: ann.character })).toBe("notAllowed");
    const card = world.do(ann, { type: "check.start", actor: ann.character });
    const invoke = { type: "roll.invoke", card, side: "actor" };
    world.do(ann, { ...invoke, aspect });
    const moved = gm("aspect.move", { aspect, to: CAMPAIGN });
    expect(world.refusal(ann, { ...invoke, aspect: moved })).toBe("aspectUsed");
  });

  it("hide from players along with countdowns and guests", () => {
    const { world, ann, gm, add, card } = table();
    const situation = gm("scene.begin", { name: "Dock" });
    add("Armed", { slot: card(situation, "The spy"), hidden: true });
    const track = gm("countdown.add", { name: "Fuse", hidden: true });
    gm("scene.cast", { situation, actor: world.npc("Spy"), hidden: true });
    const seen = (user, owner = situation) =>
      [
        cardsOf(seenBy(world, user, say), seenBy(world, user, say).get(situation)),
        tracksOf(seenBy(world, user, say), owner),
        castOf(seenBy(world, user, say)),
      ]
        .flat()
        .map(({ name }) => name);
    expect(seen(world.gm)).toEqual(["The spy", "Dock", "Fuse", "Ann", "Ben", "Spy"]);
    expect(seen(ann)).toEqual(["Dock", "Ann", "Ben"]);
    gm("countdown.lasting", { track, lasting: true });
    expect(seen(world.gm, CAMPAIGN)).toContain("Fuse");
    expect(seen(ann, CAMPAIGN)).not.toContain("Fuse");
  });
});

describe("ending a scene", () => {
  it("does what its preview says, as one step that can be undone", () => {
    const { world, ann, gm, add, names, card } = table("fourfold");
    const situation = gm("scene.begin", { name: "Dock" });
    const slot = card(situation, "The watch");
    add("Dogs", { slot, hidden: true });
    gm("scene.keepCard", { situation, card: slot, keep: true });
    add("Off Balance", { to: ann.character, kind: "boost" });
    add("Soaked", { to: ann.character, kind: "status" });
    world.set(add("Cursed", { to: ann.character, kind: "status" }), { fleeting: false });
    const [stress] = tracksOf(world, ann.character, "boxes");
    gm("track.mark", { track: stress.ref, boxes: [0], marked: true });
    world.set(ann.character, { owed: 2 });
    const check = world.do(ann, {
      type: "check.start",
      actor: ann.character,
      traits: world.traits(ann.character, "might", "boldly"),
    });
    const before = new Map(world.entities);
    const preview = previewEnd(world, world.gm, say);

    const { changes, record } = world.try(world.gm, { type: "scene.end", situation });
    const touched = (list) => list.map(({ ref, fields }) => [ref, fields]);
    expect(touched(preview.changes)).toEqual(touched(changes));
    expect(preview.ledger).toEqual(record.ledger);
    expect(names(ann.character)).toEqual(["Cursed"]);
    expect(world.get(stress.ref).marked).toEqual([]);
    expect(world.get(ann.character)).toMatchObject({ points: 5, owed: 0 });
    expect(world.get(check).open).toBe(false);
    expect(names(situation)).toEqual(["Dogs"]);
    expect(world.get(CAMPAIGN).kept).toMatchObject([{ name: "The watch", aspects: [{ name: "Dogs", hidden: true }] }]);

    world.undoLast();
    expect(world.entities).toEqual(before);
  });

  it("is part of playing a prepared scene, where a kept card can return", () => {
    const { world, gm, add, names, card, pool } = table();
    const first = gm("scene.begin", { name: "Dock" });
    const slot = card(first, "The watch");
    add("Dogs", { slot, tilt: "detrimental" });
    gm("scene.keepCard", { situation: first, card: slot, keep: true });
    const situation = gm("scene.prepare", { name: "Vault" });
    add("Dark", { to: situation });
    gm("scene.play", { situation });
    expect(sceneInPlay(world).name).toBe("Vault");
    expect(world.refusal(world.gm, { type: "scene.end", situation: first })).toBe("changed");
    gm("scene.returnCard", { card: world.get(CAMPAIGN).kept[0].id });
    expect(names(situation)).toEqual(["Dark", "Dogs"]);
    expect(pool()).toBe(5);
    gm("scene.end", { situation });
    expect(world.get(CAMPAIGN).kept.map(({ name }) => name)).toEqual(["The watch"]);
  });

  it("pays what is owed even if no scene was ever named", () => {
    const { world, ann, gm } = table("fourfold");
    world.set(ann.character, { owed: 1 });
    gm("scene.end", { situation: "" });
    expect(world.get(ann.character).points).toBe(4);
  });
});
