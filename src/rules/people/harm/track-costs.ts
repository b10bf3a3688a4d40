import { type Ref, refuse } from "../../base/index.ts";
import { ITEMS, type Tx } from "../../engine/index.ts";
import { markBox, markedIn, openBoxes, unmarkBox } from "./marks.ts";
import { changePool, refundPool } from "./pools.ts";
import { findTrack, kindOfTrack, type Track } from "./track.ts";

// What something that costs boxes or points calls. A track is named by its handle, and may be one that the party shares.

function needTrack(tx: Tx, actor: Ref, handle: string, pool: boolean): Track {
  tx.relyOn(actor, ITEMS);
  const track = findTrack(tx, actor, handle);
  return track && !!kindOfTrack(track)?.pool === pool ? track : refuse("noTrack");
}

/** Marks the first `count` free boxes of a track, or refuses. A condition or slot then holds its aspect. */
export function payWithBoxes(tx: Tx, actor: Ref, handle: string, count: number): void {
  for (let paid = 0; paid < count; paid++) {
    const track = needTrack(tx, actor, handle, false);
    markBox(tx, track, openBoxes(tx, track)[0]?.index ?? -1);
  }
}

/** Spends `count` points from a pool, or refuses. */
export const payFromPool = (tx: Tx, actor: Ref, handle: string, count: number): void =>
  changePool(tx, needTrack(tx, actor, handle, true), -count);

/** Gives back what either of those took, if the track is still there. */
export function repayTrack(tx: Tx, actor: Ref, handle: string, count: number): void {
  const track = findTrack(tx, actor, handle);
  if (!track) return;
  if (kindOfTrack(track)?.pool) return refundPool(tx, track, count);
  for (const { index } of markedIn(tx, track).toReversed().slice(0, count)) unmarkBox(tx, track, index);
}
