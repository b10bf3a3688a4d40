import * as v from "valibot";
import { is, parentOf, type Ref, refuse } from "../base/index.ts";
import { command, controls, need, type Tx } from "../engine/index.ts";
import { controlsItem, findPerson } from "../model/index.ts";
import { clearBox, markBox, takeIncome } from "../people/harm/marks.ts";
import { changePool } from "../people/harm/pools.ts";
import { boxesOf, kindOfTrack, needTrackAt, sharedTracks } from "../people/harm/track.ts";
import { announceFull } from "./countdown-triggers.ts";

/** A track that the party shares is changed on behalf of a PC, who is the `actor`. */
const onTrack = { track: is.ref, actor: v.optional(is.ref, "") };

const keepsTrack = (tx: Tx, { track, actor }: { track: Ref; actor: Ref }): boolean =>
  controlsItem(tx, track) || (controls(tx, tx.user, actor) && sharedTracks(tx, actor).some(({ ref }) => ref === track));

export const trackCommands = {
  "track.mark": command({
    input: { ...onTrack, boxes: is.list(is.whole(0), 100), marked: v.boolean() },
    who: keepsTrack,
    decide(tx, { track: ref, boxes, marked }) {
      const now = () => boxesOf(tx, needTrackAt(tx, ref));
      const isFull = (): boolean => now().every((box) => box.marked);
      const track = needTrackAt(tx, ref);
      const wasFull = isFull();
      for (const index of boxes) {
        const box = now()[index] ?? refuse("changed");
        if (box.marked !== marked) (marked ? markBox : clearBox)(tx, track, index);
      }
      const fills = !wasFull && isFull() && !kindOfTrack(track)?.list && !findPerson(tx, parentOf(ref));
      if (fills) announceFull(tx, track);
    },
  }),

  "track.points": command({
    input: { ...onTrack, delta: is.whole() },
    who: keepsTrack,
    decide(tx, { track: ref, delta }) {
      const track = need(tx, ref, "track");
      changePool(tx, kindOfTrack(track)?.pool ? track : refuse("changed"), delta);
    },
  }),

  /** Clears wealth for a gain of `value`. */
  "track.income": command({
    input: { ...onTrack, value: is.whole(1) },
    who: keepsTrack,
    decide(tx, { track: ref, value }) {
      const track = need(tx, ref, "track");
      takeIncome(tx, kindOfTrack(track)?.spends ? track : refuse("changed"), value);
    },
  }),
};
