import { refuse } from "../../base/index.ts";
import { need, type Tx, type World } from "../../engine/index.ts";
import { MOST_POINTS } from "../../options/index.ts";
import { specOf, type Track } from "./track.ts";

export const pointsIn = (world: World, pool: Track): number =>
  Math.min(mostIn(world, pool), Math.max(0, specOf(world, pool).boxes - pool.spent));

const mostIn = (world: World, pool: Track): number =>
  specOf(world, pool).perPlayer ? world.party().length : MOST_POINTS;

/** Adds points to a pool, or takes them. */
export function changePool(tx: Tx, { ref }: Track, delta: number): void {
  const pool = need(tx, ref, "track");
  tx.relyOn(ref);
  const points = pointsIn(tx, pool) + delta;
  if (points < 0) refuse("poolShort", { name: pool.name });
  if (points > mostIn(tx, pool)) refuse("poolFull", { name: pool.name });
  tx.edit(pool).spent = specOf(tx, pool).boxes - points;
}

/** Gives points back, as far as the pool has room. */
export const refundPool = (tx: Tx, pool: Track, count: number): void =>
  changePool(tx, pool, Math.min(count, mostIn(tx, pool) - pointsIn(tx, pool)));
