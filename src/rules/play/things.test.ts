import { expect, test } from "vitest";
import { hasPoint } from "../actions/index.ts";
import { CAMPAIGN, fingerprint } from "../base/index.ts";
import { childrenOf, Tx } from "../engine/index.ts";
import { fightOf, findTrait, sceneInPlay } from "../model/index.ts";
import { extrasOf } from "../people/extra.ts";
import { armourOf } from "../people/harm/weapons.ts";
import { gmPurse, payerFor } from "../points/index.ts";
import { castOf, seenBy } from "../sight/index.ts";
import { say, TestWorld } from "../testing.ts";

function harbour(thing, owned = false) {
  const world = new TestWorld("core");
  const [ann, ben, cy] = ["Ann", "Ben", "Cy"].map((name) => world.player(name));
  world.do(world.gm, { type: "thing.make", thing });
  const actor = sceneInPlay(world).cast[0].actor;
  if (owned) world.owners.set(actor, [ann.id, ben.id]);
  const names = (type, of = actor) => childrenOf(world, of, type).map(({ name }) => name);
  return { world, gm: world.gm, ann, ben, cy, actor, names };
}

test("a thing has its kind's traits and tracks, and keeps a changed trait when its kind changes", () => {
  const { world, gm, actor, names } = harbour("ship");
  expect([names("trait"), names("track")]).toEqual([
    ["Speed", "Handling", "Guns", "Lookout"],
    ["Hull", "Crew", "Mild", "Moderate"],
  ]);
  world.set(findTrait(world, actor, "guns").ref, { rating: 5 });
  world.do(gm, { type: "thing.shape", actor, thing: "place" });
  expect([names("trait"), names("track").toSorted()]).toEqual([
    ["Guns", "Defences", "Supplies", "Secrecy"],
    ["Mild", "Moderate", "Structure"],
  ]);
});

test("a trait that its kind gains is added by the change of rules", () => {
  const { world, gm, actor } = harbour("ship");
  const things = world.rules.things.with(0, {
    ...world.rules.things[0],
    traits: [...world.rules.things[0].traits, { key: "ram", name: "Ram", rating: 2 }],
  });
  world.do(gm, {
    type: "rules.change",
    rules: { ...world.rules, things },
    seen: fingerprint(world.rules),
    actors: [actor],
  });
  expect(findTrait(world, actor, "ram").rating).toBe(2);
});

test("each owner can act with it on the players' side, and pays from their own character", () => {
  const { world, ann, ben, cy, actor } = harbour("ship", true);
  const start = { type: "check.start", actor, traits: world.traits(actor, "speed") };
  expect([ann, cy].map((user) => world.refusal(user, start))).toEqual([undefined, "notAllowed"]);
  const card = world.do(ben, start);
  world.do(ben, { type: "roll.invoke", card, side: "actor", aspect: world.aspect(actor, "Fast") });
  expect(world.get(card).sides[0]).toMatchObject({ pc: true, base: 3 });
  expect([world.get(ben.character).points, payerFor(new Tx(world, { user: ann }), world.get(actor))]).toEqual([
    2,
    ann.character,
  ]);
  expect(fightOf(world, world.encounter([actor])).members[0].team).toBe("pcs");
});

test("it is in every scene without being a PC, and neither its harm nor its concession pays the GM", () => {
  const { world, gm, ann, actor } = harbour("ship", true);
  world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
  expect(castOf(world).map(({ ref }) => ref)).toContain(actor);
  expect([world.party().length, gmPurse(world).points]).toEqual([3, 3]);
  expect(hasPoint(world, world.get(actor))).toBe(false);
  const attack = () => world.do(gm, { type: "check.start", actor: world.npc("Kraken"), opponents: [actor] }, 0);
  const card = attack();
  world.do(ann, { type: "check.defend", card, side: world.get(card).targets[0].side });
  world.do(ann, world.resolution(card));
  expect(childrenOf(world, actor, "track")[0]).toMatchObject({ name: "Hull", marked: [1] });
  attack();
  world.do(ann, { type: "conflict.concede", actor });
  expect([world.get(actor).takenOut, world.get(CAMPAIGN).owed]).toEqual([true, 0]);
  expect(world.refusal(ann, { type: "compel.offer", who: actor, aspect: world.aspect(actor, "Leaky") })).toBe(
    "notAllowed",
  );
});

test("loot is taken once, from the scene or from a container that is there and open", () => {
  const { world, gm, ann, ben, actor, names } = harbour("container");
  const [key, rope] = [actor, ""].map((to) => world.do(gm, { type: "loot.add", text: to ? "Key" : "Rope", to }));
  const take = (user, gear) => world.refusal(user, { type: "gear.pickUp", gear, actor: user.character });
  world.set(key, { armour: 2 });
  expect(armourOf(world, actor)).toBe(0);
  world.do(gm, { type: "thing.lock", actor, locked: true });
  expect([take(ann, key), seenBy(world, ann, say).children(actor)]).toEqual(["gone", []]);
  expect([take(ann, rope), take(ben, rope)]).toEqual([undefined, "gone"]);
  const stow = () => world.refusal(ann, { type: "gear.hand", gear: extrasOf(world, ann.character)[0].ref, to: actor });
  expect(stow()).toBe("locked");
  world.do(gm, { type: "thing.lock", actor, locked: false });
  expect([stow(), take(ben, key)]).toEqual([undefined, undefined]);
  expect([names("extra"), names("extra", ben.character)]).toEqual([["Rope"], ["Key"]]);
  world.do(gm, { type: "scene.end", situation: sceneInPlay(world).ref });
  expect(take(ben, extrasOf(world, actor)[0].ref)).toBe("gone");
});
