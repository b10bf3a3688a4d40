import * as v from "valibot";
import { is, parentOf, patch, refuse } from "../../base/index.ts";
import { childrenOf, command, gm, need, type Tx } from "../../engine/index.ts";
import { type Beat, nextSort, telling } from "../../model/index.ts";
import { addBeat } from "./writing.ts";

/** A place in the order between a beat and the next. */
function sortAfter(tx: Tx, { ref, sort }: Beat): number {
  const later = childrenOf(tx, parentOf(ref), "beat").flatMap((beat) => (beat.sort > sort ? beat.sort : []));
  return later.length > 0 ? (sort + Math.min(...later)) / 2 : nextSort(tx, parentOf(ref));
}

export const storyCommands = {
  /** `after` is a beat, or a chapter to end with the entry. */
  "story.add": command({
    input: { after: is.ref, text: is.text },
    who: gm,
    decide(tx, { after, text }) {
      const place = need(tx, after, "chapter", "beat");
      const chapter = place.type === "chapter" ? place : need(tx, parentOf(after), "chapter");
      addBeat(tx, chapter, tx.newId(), {
        told: telling("note"),
        text,
        ...(place.type === "beat" && { sort: sortAfter(tx, place) }),
      });
    },
  }),

  /** With "" an entry goes back to its own sentence, if it has one. */
  "story.reword": command({
    input: { beat: is.ref, text: is.line },
    who: gm,
    decide(tx, { beat: ref, text }) {
      const beat = tx.edit(need(tx, ref, "beat"));
      if (!text && beat.told.kind === "note") refuse("blank");
      beat.text = text;
    },
  }),

  "story.strike": command({
    input: { beat: is.ref, struck: v.boolean() },
    who: gm,
    decide: (tx, { beat, struck }) => void patch(tx.edit(need(tx, beat, "beat")), { struck }),
  }),

  /** Keeps an entry from the players, or shows them all of it. */
  "story.hide": command({
    input: { beat: is.ref, hidden: v.boolean() },
    who: gm,
    decide: (tx, { beat, hidden }) =>
      void patch(tx.edit(need(tx, beat, "beat")), { hidden, veiled: hidden ? undefined : null }),
  }),
};
