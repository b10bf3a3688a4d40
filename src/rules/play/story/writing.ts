import { fingerprint, same, type Say } from "../../base/index.ts";
import { find, type Tx, type User } from "../../engine/index.ts";
import { type Beat, beatRef, type Chapter, chaptersOf, nextSort } from "../../model/index.ts";
import { EVERYONE, type Seen, seenBy } from "../../sight/index.ts";
import type { Tellings } from "./card-tellings.ts";

/** Redacts with empty words, which each reader fills in their own language. */
const noWords: Say = () => "";

/** What any GM may know. A card that is private even from one GM is no part of the story. */
const ANY_GM: User = { id: "any GM", name: "", gm: true, character: "" };

type Versions = Pick<Beat, "told" | "veiled" | "hidden">;

/** Tells the same events once for the GM and once for everyone. */
export function inVersions(tx: Tx, tell: (world: Seen) => Tellings): Map<string, Versions> {
  const whole = Object.entries(tell(seenBy(tx, ANY_GM, noWords)));
  const common = tell(seenBy(tx, EVERYONE, noWords));
  return new Map(
    whole.flatMap(([key, told]) => {
      const shown = common[key];
      return told ? [[key, { told, hidden: !shown, veiled: shown && !same(shown, told) ? shown : null }] as const] : [];
    }),
  );
}

/** A beat's id follows from what it tells of, so that it can be found again when that changes. */
export const beatId = (...about: string[]): string => fingerprint(about);

export function addBeat(tx: Tx, chapter: Chapter, id: string, fields: Pick<Beat, "told"> & Partial<Beat>): void {
  const ref = beatRef(chapter.ref, id);
  if (tx.get(ref)) return;
  tx.create<Beat>({
    type: "beat",
    ref,
    sort: nextSort(tx, chapter.ref),
    veiled: null,
    hidden: false,
    struck: false,
    text: "",
    ...fields,
  });
}

/** Adds events that will never be changed. `occasion` tells them from others of the same command. */
export function addBeats(tx: Tx, chapter: Chapter, occasion: string, tell: (world: Seen) => Tellings): void {
  for (const [key, versions] of inVersions(tx, tell))
    addBeat(tx, chapter, beatId(tx.context.id, occasion, key), versions);
}

/** Looks for a beat from the newest chapter back. */
export function findBeat(tx: Tx, id: string): Beat | undefined {
  const chapter = chaptersOf(tx).findLast(({ ref }) => tx.get(beatRef(ref, id)));
  return chapter && find(tx, beatRef(chapter.ref, id), "beat");
}
