import { fingerprint, same, type Say } from "../../base/index.ts";
import { find, type Tx, type User } from "../../engine/index.ts";
import { type Beat, beatRef, type Chapter, chaptersOf, sortAfter, type Telling } from "../../model/index.ts";
import { EVERYONE, type Seen, seenBy } from "../../sight/index.ts";
import type { Tellings } from "./card-tellings.ts";

/** Redacts with empty words, which each reader fills in their own language. */
const noWords: Say = () => "";

/** What any GM may know. A card that is private even from one GM is no part of the story. */
const ANY_GM: User = { id: "any GM", name: "", gm: true, character: "" };

type Versions = Pick<Beat, "told" | "veiled" | "hidden">;

/** What everyone may know, in no language. */
export const seenByAll = (tx: Tx): Seen => seenBy(tx, EVERYONE, noWords);

/** How an event is kept, given what the GM reads of it and what everyone does. */
export const versionsOf = (told: Telling, shown: Telling | undefined): Versions => ({
  told,
  hidden: !shown,
  veiled: shown && !same(shown, told) ? shown : null,
});

/** Tells the same events once for the GM and once for everyone. */
export function inVersions(tx: Tx, tell: (world: Seen) => Tellings): Map<string, Versions> {
  const [whole, common] = [tell(seenBy(tx, ANY_GM, noWords)), tell(seenByAll(tx))];
  const versions = new Map<string, Versions>();
  for (const [key, told] of Object.entries(whole)) if (told) versions.set(key, versionsOf(told, common[key]));
  return versions;
}

/** A beat's id follows from what it tells of, so that it can be found again when that changes. */
export const beatId = (...about: string[]): string => fingerprint(about);

/** A chapter is only ever added to at its end, so its length need not be read. */
export function nextBeatSort(tx: Tx, chapter: Chapter): number {
  const last = tx.children(chapter.ref).at(-1);
  return sortAfter(last ? [last] : []);
}

export function addBeat(tx: Tx, chapter: Chapter, id: string, fields: Pick<Beat, "told"> & Partial<Beat>): void {
  const ref = beatRef(chapter.ref, id);
  if (tx.get(ref)) return;
  tx.create<Beat>({
    type: "beat",
    ref,
    sort: nextBeatSort(tx, chapter),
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
