import { expect, test } from "vitest";
import { itemRef } from "../../base/index.ts";
import { fightOf, totalOf } from "../../model/index.ts";
import { TestWorld } from "../../testing.ts";
import { ratedOrder } from "../../turns/orders/rated.ts";
import { standingOf } from "./mob.ts";
import { tracksOf } from "./track.ts";

function mobOf(preset, members, text) {
  const world = new TestWorld(preset);
  const mob = world.npc("Watch");
  world.do(world.gm, { type: "npc.shape", actor: mob, role: "mob", text });
  world.set(mob, { members });
  return { world, gm: world.gm, mob, ann: world.player("Ann") };
}

test("teamwork counts only on a skill that the mob has, also after a change of skill", () => {
  const { world, gm, mob } = mobOf("core", 10, "Fight +2");
  const card = world.do(gm, { type: "check.start", actor: mob });
  const total = () => totalOf(world.get(card), world.get(card).sides[0]);
  const totalWith = (traits) => (world.do(gm, { type: "check.traits", card, side: "actor", traits }), total());
  expect([total(), totalWith(world.traits(mob, "fight")), totalWith([])]).toEqual([0, 11, 0]);
});

test("a mob that is taken out cannot attack", () => {
  const { world, gm, mob, ann } = mobOf("core", 3, "Fight +2");
  world.set(mob, { takenOut: true });
  expect(world.refusal(gm, { type: "check.start", actor: mob, opponents: [ann.character] })).toBe("outOfFight");
  const card = world.do(gm, { type: "check.start", actor: mob });
  expect(world.refusal(gm, { type: "check.action", card, action: "attack" })).toBe("outOfFight");
});

test("a mob of four with Notice +1 counts +4, and goes before +3", () => {
  const { world, mob, ann } = mobOf("core", 4, "Notice +1");
  world.set(itemRef(ann.character, world.traits(ann.character, "notice")[0]), { rating: 3 });
  const order = ratedOrder(world, fightOf(world, world.encounter([ann.character, mob])));
  expect(order.map(({ ratings }) => ratings[0])).toEqual([4, 3]);
});

test("a mob that shares a track loses two for each box", () => {
  const { world, mob } = mobOf("accelerated", 6, "Brawling");
  const [track] = tracksOf(world, mob, "boxes");
  const standingWith = (marked) => (world.set(track.ref, { marked }), standingOf(world, world.get(mob)));
  expect([[], [1], [0, 1], [0, 1, 2]].map(standingWith)).toEqual([6, 4, 2, 1]);
});
