import { aspectsOn, isPermanent, sceneInPlay, traitsOf } from "../../model/index.ts";
import { stuntOptions } from "../../rolls/index.ts";
import { zonesOf } from "../../turns/space/zones.ts";
import { skirmish } from "../../turns/testing.ts";

/** Ann (Fight 3, Notice 4, Lore 0) in a conflict with a guard and a dog, who roll at 0, across four zones in a row. */
export function bout(preset = "core", changes = {}, order = "free") {
  const table = skirmish(preset, changes, { order });
  const { world, gm, ann, actors } = table;
  const pc = actors.Ann;
  for (const trait of traitsOf(world, pc)) world.set(trait.ref, { rating: { fight: 3, notice: 4 }[trait.key] ?? 0 });
  for (const name of ["Deck", "Hold", "Bilge", "Keel"]) world.do(gm, { type: "zone.add", name });
  const zones = zonesOf(world).map(({ id }) => id);
  const borders = zones.slice(1).map((to, index) => ({ from: zones[index], to, rating: 0 }));
  world.set(sceneInPlay(world).ref, { borders });
  for (const foe of [actors.Guard, actors.Dog]) {
    for (const item of world.children(foe)) world.delete(item.ref);
    world.item(foe, "track", { name: "Stress", boxes: 4 });
    for (const shifts of [2, 4, 6]) world.item(foe, "track", { name: `Slot ${shifts}`, kind: "consequence", shifts });
  }
  table.start();
  const sideOn = (card, who = pc) => world.get(card).sides.find((side) => side.who === who);
  const on = (type, card, stunt, more = {}) => ({ type, card, side: sideOn(card).id, stunt, ...more });
  return {
    ...table,
    pc,
    zones,
    sideOn,
    on,
    stunt: (...rows) => world.stunt(pc, ...rows),
    /** Ann acts with Lore, and comes out so many shifts ahead of each opponent, or of a difficulty of 0. */
    acts(action, shifts, { opponents = action === "attack" ? [actors.Guard] : [], trait = "lore" } = {}) {
      const traits = world.traits(pc, trait);
      const card = world.do(ann, { type: "check.start", actor: pc, traits, action, opponents, difficulty: 0 }, shifts);
      for (const { id, rolls } of world.get(card).sides.slice(1))
        if (rolls) world.do(gm, { type: "check.defend", card, side: id }, 0);
      return card;
    },
    /** Ann defends against the guard with Lore, and comes out so many shifts ahead. */
    defends(shifts, action = "attack") {
      const card = world.do(gm, { type: "check.start", actor: actors.Guard, action, opponents: [pc] }, 0);
      world.do(ann, { type: "check.defend", card, side: sideOn(card).id, traits: world.traits(pc, "lore") }, shifts);
      return card;
    },
    offered: (card) => stuntOptions(world, world.get(card), sideOn(card)).map(({ stunt }) => stunt.ref),
    apply: (card, stunt, more) => world.do(ann, on("stunt.apply", card, stunt, more)),
    resolve: (card, choice, more) => world.do(gm, world.resolution(card, choice, more)),
    /** The aspects on someone that play has made, or with nobody on the scene. */
    made: (who = sceneInPlay(world).ref) => aspectsOn(world, who).filter((aspect) => !isPermanent(world, aspect)),
    hit: (card) => world.get(card).effects.find(({ kind }) => kind === "hit")?.count ?? 0,
    points: () => world.get(pc).points,
  };
}
