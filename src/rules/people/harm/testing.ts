import { idOf, itemRef } from "../../base/index.ts";
import { childrenOf, Tx } from "../../engine/index.ts";
import { say } from "../../testing.ts";
import { needWay, takeWay, waysToTake } from "./absorb.ts";

export const track = (world, actor, key) => childrenOf(world, actor, "track").find((each) => each.key === key);

export function rate(world, actor, ratings) {
  for (const [key, rating] of Object.entries(ratings))
    world.set(itemRef(actor, world.traits(actor, key)[0]), { rating });
}

export const ways = (world, actor, shifts, traits = ["fight"]) =>
  waysToTake(world, world.get(actor), { shifts, by: "npcs", traits }, say);

/** The labels of the ways that follow the rules. */
export const labels = (...given) => ways(...given).flatMap(({ rare, label }) => (rare ? [] : [label]));

/** Takes a hit in the way with this label, or else in the first. */
export function hit(world, actor, shifts, label = "") {
  const way = ways(world, actor, shifts).find((each) => !label || each.label === label);
  const tx = new Tx(world, { id: world.newId(), user: world.gm, say, roll: () => [] });
  const effects = takeWay(
    tx,
    world.get(actor),
    needWay(tx, world.get(actor), { shifts, by: "npcs", traits: ["fight"] }, way.id),
  );
  world.apply(tx.changes());
  return { ...way, effects };
}

/** Writes a consequence into a slot. */
export function wound(world, actor, key) {
  const slot = idOf(track(world, actor, key).ref);
  return world.do(world.gm, { type: "aspect.add", to: actor, text: `A ${key} wound`, kind: "consequence", slot });
}
