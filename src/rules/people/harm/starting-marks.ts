import { idOf, parentOf } from "../../base/index.ts";
import type { Listeners } from "../../engine/index.ts";
import type { Rules } from "../../options/index.ts";
import { createAspect } from "../../scenes/index.ts";
import { consequenceIn, kindOfTrack, specOf, type Track } from "./track.ts";

type Terms = Pick<Track, "kind" | "startsMarked" | "times">;

/** The boxes that a new condition comes with marked. Its aspect must come too, with no free invoke, since nobody inflicted it. */
export function startingMarks(rules: Rules, { kind, startsMarked, times }: Terms): number[] {
  const row = kindOfTrack({ kind });
  const marked = startsMarked && row?.absorbs === "aspect" && row.fields(rules).includes("startsMarked");
  return marked ? Array.from({ length: times }, (_, index) => index) : [];
}

/** Marks the conditions that a command has given someone. One that has only changed hands stays as it was. */
export const startingConditions: Listeners = {
  commandDone(tx, { changes }) {
    for (const { before, after: track } of changes) {
      if (before || track?.type !== "track") continue;
      const marked = startingMarks(tx.rules, { ...track, ...specOf(tx, track) });
      if (marked.length === 0 || consequenceIn(tx, track)) continue;
      if (changes.some((other) => !other.after && other.before?.type === "track" && other.before.name === track.name))
        continue;
      tx.edit(track).marked = marked;
      createAspect(tx, parentOf(track.ref), { kind: "consequence", slot: idOf(track.ref), name: track.name });
    }
  },
};
