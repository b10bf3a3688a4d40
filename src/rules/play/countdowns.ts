import * as v from "valibot";
import { CAMPAIGN, idOf, is, parentOf, patch, type Ref, refuse } from "../base/index.ts";
import { command, gm, need, type Tx } from "../engine/index.ts";
import { MOST_BOXES } from "../options/index.ts";
import { createTrack, kindOfTrack, type NewTrack, type Track } from "../people/harm/track.ts";
import { ensureScene, movePin } from "../scenes/index.ts";
import { isHiddenTrack } from "../sight/index.ts";

const boxesInput = is.whole(1, MOST_BOXES);

function hide(tx: Tx, track: Ref, hidden: boolean): void {
  const owner = tx.edit(need(tx, parentOf(track), "situation", "campaign"));
  owner.hiddenTracks = [...owner.hiddenTracks.filter((id) => id !== idOf(track)), ...(hidden ? [idOf(track)] : [])];
}

function place(tx: Tx, owner: Ref, fields: NewTrack, hidden: boolean): Ref {
  const { ref } = createTrack(tx, owner, { ...fields, kind: "countdown" });
  hide(tx, ref, hidden);
  return ref;
}

function needCountdown(tx: Tx, ref: Ref): Track {
  const track = need(tx, ref, "track");
  return kindOfTrack(track)?.absorbs === "never" ? track : refuse("gone");
}

function discard(tx: Tx, track: Track): void {
  hide(tx, track.ref, false);
  tx.remove(track);
}

export const countdownCommands = {
  "countdown.add": command({
    input: {
      /** A situation or the campaign, or "" for the scene in play. */
      to: v.optional(is.ref, ""),
      name: is.text,
      boxes: v.optional(boxesInput, 4),
      hidden: v.optional(v.boolean(), false),
    },
    who: gm,
    decide: (tx, { to, name, boxes, hidden }) => void place(tx, to || ensureScene(tx).ref, { name, boxes }, hidden),
  }),

  "countdown.set": command({
    input: { track: is.ref, name: v.optional(is.text), boxes: v.optional(boxesInput), hidden: v.optional(v.boolean()) },
    who: gm,
    decide(tx, { track: ref, name, boxes, hidden }) {
      const track = patch(tx.edit(needCountdown(tx, ref)), { name, boxes });
      track.marked = track.marked.filter((box) => box < track.boxes);
      if (hidden !== undefined) hide(tx, ref, hidden);
    },
  }),

  /** Moves a countdown to the campaign, where it outlasts scenes, or back to the scene in play. */
  "countdown.lasting": command({
    input: { track: is.ref, lasting: v.boolean() },
    who: gm,
    decide(tx, { track: ref, lasting }) {
      const track = needCountdown(tx, ref);
      movePin(tx, ref, place(tx, lasting ? CAMPAIGN : ensureScene(tx).ref, track, isHiddenTrack(tx, track)));
      discard(tx, track);
    },
  }),

  "countdown.remove": command({
    input: { track: is.ref },
    who: gm,
    decide: (tx, { track }) => discard(tx, needCountdown(tx, track)),
  }),
};
