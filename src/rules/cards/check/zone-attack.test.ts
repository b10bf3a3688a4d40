import { expect, test } from "vitest";
import { sceneInPlay } from "../../model/index.ts";
import { skirmish } from "../../turns/testing.ts";

/** The guard attacks the zone of Ann, Ben and the dog with this total. Eve is in another. */
function blast(total, prepare = () => {}) {
  const table = skirmish("condensed", { order: "free" });
  const { world, gm, actors, encounter, check, start } = table;
  for (const name of ["Deck", "Hold"]) world.do(gm, { type: "zone.add", name });
  const eve = world.npc("Eve");
  world.do(gm, { type: "roster.add", encounter, actors: [eve] });
  world.set(world.combatant(eve).ref, { zone: sceneInPlay(world).cards[1].id });
  world.set(actors.Guard, { rating: total });
  prepare(table);
  start();
  const card = world.do(gm, check("Guard", { opponents: [actors.Ann] }), 0);
  world.do(gm, { type: "check.zone", card });
  /** Has each defend with these totals, and gives the hit on each. */
  const hits = (...totals) =>
    totals.map((defence, target) => {
      const { id: side, who } = world.get(card).sides[target + 1];
      const traits = who === actors.Dog ? [] : world.traits(who, "athletics");
      if (traits.length > 0) world.set(`${who}.Item.${traits[0]}`, { rating: 0 });
      world.do(gm, { type: "check.defend", card, side, traits }, defence);
      world.do(gm, world.resolution(card, undefined, { target }));
      return world.get(card).effects.find((note) => note.kind === "hit" && note.who === who)?.count ?? 0;
    });
  return { ...table, card, hits };
}

test("a zone attack is one undivided roll against everyone there, allies too", () => {
  const { world, card, hits } = blast(4);
  expect(world.get(card).sides.map(({ name }) => name)).toEqual(["Guard", "Ann", "Ben", "Dog"]);
  expect(hits(1, 4, 2)).toEqual([3, 0, 2]);
  expect(world.get(card).targets.map(({ result }) => result.outcome)).toEqual(["style", "tie", "succeed"]);
});

test("weapon and armour count for each target of a zone attack", () => {
  const { hits } = blast(3, ({ world, actors }) => {
    world.item(actors.Guard, "extra", { weapon: 2, inHand: true });
    world.item(actors.Ben, "extra", { armour: 1, inHand: true });
  });
  expect(hits(3, 1, 4)).toEqual([2, 3, 0]);
});

test("a player's zone attack leaves out the hidden, and is divided again once they spare someone", () => {
  const { world, gm, ann, actors, check, start, combatant } = skirmish("core", { order: "free" });
  world.set(combatant("Dog").ref, { hidden: true });
  start();
  const card = world.do(ann, check("Ann", { opponents: [actors.Guard] }));
  world.do(ann, { type: "check.zone", card });
  expect(world.get(card).sides.map(({ name }) => name)).toEqual(["Ann", "Ben", "Guard"]);
  expect(world.refusal(ann, { type: "check.split", card, side: world.get(card).sides[1].id })).toBe("nothingToSplit");
  world.do(gm, { type: "check.opponent", card, opponent: actors.Dog, on: true });
  expect(world.get(card).undivided).toBe(true);
  world.do(ann, { type: "check.opponent", card, opponent: actors.Ben, on: false });
  expect(world.get(card).undivided).toBe(false);
});
