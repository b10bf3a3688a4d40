import { CAMPAIGN, patch, type Ref } from "../../base/index.ts";
import { childrenOf, find, ITEMS, need, type Tx, type World } from "../../engine/index.ts";
import { handleOf, needCampaign } from "../../model/index.ts";
import { isSharedRow, type TrackRow, trackRows } from "../../options/index.ts";
import {
  type Box,
  boxesOf,
  consequenceIn,
  createTrack,
  kindOfTrack,
  type Track,
  trackFromRow,
  tracksOf,
} from "../harm/track.ts";
import { type Conversion, nameUnder, pairUp, renameHandle, spelledOut } from "./pairs.ts";

/** Makes each track and slot the rules' one of its key or name. */
export function convertTracks(conversion: Conversion): void {
  const { tx, person, from, note } = conversion;
  const { rules, say } = tx;
  const own = childrenOf(tx, person.ref, "track").filter(({ grantedBy }) => !grantedBy);
  const old = spelledOut(trackRows(from), say);
  const pairs = (["tracks", "consequences", "resources"] as const).flatMap((list) => [
    ...pairUp(
      spelledOut<TrackRow>(rules[list], say).filter((row) => !isSharedRow(row)),
      // An NPC's one short track is no track of the rules, whatever it is called.
      own.filter(
        (track) => kindOfTrack(track)?.list === list && (list !== "tracks" || person.type === "character" || track.key),
      ),
    ),
  ]);
  for (const [track, row] of pairs) {
    const [handle, was] = [handleOf(track), track.name];
    const name = nameUnder(track, row, old);
    // A consequence must still have a slot to sit in.
    const holds = "kind" in row && (!consequenceIn(tx, track) || kindOfTrack(row)?.absorbs === "aspect");
    const kind = track.byRules && holds ? row.kind : track.kind;
    patch(tx.edit(track), { key: row.key, name, kind });
    renameHandle(conversion, "track", handle, row.key);
    if (name !== was) note("becomes", say("Convert.change", { from: was, to: name }));
  }
}

/** Someone's stress tracks that are in use, with their boxes. */
export const stressHeld = (world: World, actor: Ref): { ref: Ref; boxes: Box[] }[] =>
  tracksOf(world, actor, "boxes").map((track) => ({ ref: track.ref, boxes: boxesOf(world, track) }));

/** Marks the fewest free boxes that absorb these shifts, and returns whether any was free. */
function markShifts(tx: Tx, track: Track, shifts: number): boolean {
  const free = boxesOf(tx, track).filter(({ marked }) => !marked);
  const box =
    free.find(({ value }) => value >= shifts) ?? free.findLast(({ value }) => value > (free[0]?.value ?? 0)) ?? free[0];
  if (!box) return false;
  const draft = tx.edit(track);
  draft.marked.push(box.index);
  if (box.value < shifts) markShifts(tx, draft, shifts - box.value);
  return true;
}

/** Moves marks whose boxes are gone into boxes that are there. With none free, a mark waits for its box to come back. */
export function carryStress({ tx, person, note }: Conversion, held: ReturnType<typeof stressHeld>, first?: Ref): void {
  const now = stressHeld(tx, person.ref);
  for (const { ref, boxes } of held) {
    const track = find(tx, ref, "track");
    const kept = now.find((each) => each.ref === ref);
    const home = kept ?? now.find((each) => each.ref === first) ?? now[0];
    const count = kept?.boxes.length ?? 0;
    if (track && !kept) note("waits", track.name);
    else if (track && count !== boxes.length)
      note("boxes", tx.say("Convert.rating", { name: track.name, from: boxes.length, to: count }));
    for (const { index, value } of boxes.filter((box) => box.marked && box.index >= count)) {
      const target = home && need(tx, home.ref, "track");
      if (!target || !markShifts(tx, target, value)) continue;
      const draft = track && tx.edit(track);
      if (draft) draft.marked = draft.marked.filter((each) => each !== index);
      note("marks", target.name);
    }
  }
}

/** Gives the campaign each track that the rules have the party share. One that they no longer do keeps its marks, and waits. */
export function shareTracks(tx: Tx): void {
  for (const row of trackRows(tx.rules).filter(isSharedRow)) {
    tx.relyOn(needCampaign(tx).ref, ITEMS);
    const fresh = trackFromRow(row, tx.say);
    const held = childrenOf(tx, CAMPAIGN, "track").find(({ key }) => key === row.key);
    if (held) patch(tx.edit(held), { name: fresh.name, kind: fresh.kind });
    else createTrack(tx, CAMPAIGN, fresh);
  }
}
