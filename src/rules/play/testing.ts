import { idOf } from "../base/index.ts";
import { fightOf, traitsOf } from "../model/index.ts";
import { castOf } from "../sight/index.ts";
import { TestWorld } from "../testing.ts";

/** Some PCs whose every trait is 0, with short ways to set opposition against them. */
export function arena(preset = "condensed", changes = {}, names = ["Ann", "Ben"]) {
  const world = new TestWorld(preset, changes);
  const { gm } = world;
  const players = names.map((name) => world.player(name));
  const pcs = players.map(({ character }) => character);
  for (const pc of pcs) for (const { ref } of traitsOf(world, pc)) world.set(ref, { rating: 0 });
  const userOf = (actor) => players.find(({ character }) => character === actor) ?? gm;
  const traits = (actor) =>
    traitsOf(world, actor)
      .slice(0, pcs.includes(actor) ? 1 : 0)
      .map(({ ref }) => idOf(ref));
  const start = (actor, opponents, more = {}) => ({
    type: "check.start",
    actor,
    traits: traits(actor),
    opponents,
    ...more,
  });
  /** Rolls at once. `total` is reached by the dice, and past 4 by the GM's modifier. */
  const roll = (actor, opponents, total, more = {}) => {
    const dice = Math.max(-4, Math.min(4, total));
    const card = world.do(userOf(actor), start(actor, opponents, more), dice);
    if (dice !== total) world.do(gm, { type: "check.modifier", card, side: "actor", value: total - dice });
    return card;
  };
  const defend = (card, dice) => {
    const { id: side, who } = world.get(card).sides[1];
    world.do(userOf(who), { type: "check.defend", card, side, traits: traits(who) }, dice);
    return card;
  };
  /** Takes an outcome, and gives the hit that it dealt. */
  const settle = (card, choice) => {
    world.do(gm, world.resolution(card, choice));
    return world.get(card).effects.find(({ kind }) => kind === "hit")?.count ?? 0;
  };
  return {
    world,
    gm,
    players,
    pcs,
    start,
    roll,
    defend,
    settle,
    /** The hit of an attack whose dice beat the defender's by `lead`. */
    strike: (actor, target, lead, choice) => settle(defend(roll(actor, [target], lead), 0), choice),
    make(text, more = {}) {
      const known = castOf(world).map(({ ref }) => ref);
      world.do(gm, { type: "npc.make", text, ...more });
      return castOf(world).find(({ ref }) => !known.includes(ref))?.ref;
    },
    /** Starts an encounter of everyone in the scene, and returns the way to look at it. */
    begin(fields = {}) {
      const encounter = world.encounter(
        castOf(world).map(({ ref }) => ref),
        fields,
      );
      world.do(gm, { type: "encounter.start", encounter });
      return () => fightOf(world, encounter);
    },
    news: () => [...world.entities.values()].filter(({ type }) => type === "notice"),
  };
}
