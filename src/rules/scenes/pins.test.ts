import { describe, expect, test } from "vitest";
import { aspectsOn, sceneInPlay } from "../model/index.ts";
import { tracksOf } from "../people/harm/track.ts";
import { seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";
import { pinsOf } from "./pins.ts";

const MAP = "Scene.map";

function pinned() {
  const world = new TestWorld("core");
  const { gm } = world;
  const ann = world.player("Ann");
  world.do(gm, { type: "aspect.add", text: "On Fire" });
  const scene = sceneInPlay(world).ref;
  const [{ ref: item }] = aspectsOn(world, scene);
  world.do(gm, { type: "pin.set", item, on: MAP, x: 10.4, y: 20 });
  const names = (seen = world) => pinsOf(seen).map((pin) => seen.get(pin.item).name);
  return { world, gm, ann, scene, item, names };
}

describe("a pin", () => {
  test("is moved by pinning again, and taken off", () => {
    const { world, gm, item } = pinned();
    expect(pinsOf(world)).toEqual([{ item, on: MAP, x: 10, y: 20 }]);
    world.do(gm, { type: "pin.set", item, on: MAP, x: 50, y: 60 });
    expect(pinsOf(world)).toEqual([{ item, on: MAP, x: 50, y: 60 }]);
    world.do(gm, { type: "pin.remove", item });
    expect(pinsOf(world)).toEqual([]);
  });

  test("stays with an aspect that moves to a character, and with a countdown that becomes lasting", () => {
    const { world, gm, ann, scene, item, names } = pinned();
    world.do(gm, { type: "countdown.add", name: "The Fuse" });
    const [{ ref: track }] = tracksOf(world, scene, "never");
    world.do(gm, { type: "pin.set", item: track, on: MAP });
    world.do(gm, { type: "aspect.move", aspect: item, to: ann.character });
    world.do(gm, { type: "countdown.lasting", track, lasting: true });
    expect(names()).toEqual(["On Fire", "The Fuse"]);
  });

  test("goes with its aspect, and comes back with an undo", () => {
    const { world, gm, item, names } = pinned();
    world.do(gm, { type: "aspect.remove", aspect: item });
    expect(names()).toEqual([]);
    world.do(gm, { type: "undo", id: world.log()[0].id });
    expect(names()).toEqual(["On Fire"]);
  });

  test("is unknown to players while its aspect or its token is hidden", () => {
    const { world, gm, ann, item } = pinned();
    const known = () => sceneInPlay(seenBy(world, ann, say)).pins.length;
    expect(known()).toBe(1);
    world.do(gm, { type: "aspect.mark", aspect: item, mark: "hidden", on: true });
    expect(known()).toBe(0);
    world.do(gm, { type: "aspect.mark", aspect: item, mark: "hidden", on: false });
    const spot = { x: 0, y: 0, elevation: 0 };
    const on = world.put({
      type: "token",
      ref: `${MAP}.Token.spy`,
      actor: world.npc("Spy"),
      name: "Spy",
      img: "",
      hidden: true,
      ...spot,
    });
    world.do(gm, { type: "pin.set", item, on });
    expect(known()).toBe(0);
  });

  test("is refused on a token that is gone", () => {
    const { world, gm, item } = pinned();
    expect(world.try(gm, { type: "pin.set", item, on: `${MAP}.Token.none` }).refusal.key).toBe("gone");
  });
});
