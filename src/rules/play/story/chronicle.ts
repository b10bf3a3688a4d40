import { CAMPAIGN, idOf, parentOf, patch, type Ref, same } from "../../base/index.ts";
import type { NoticeCard } from "../../cards/notice.ts";
import {
  type Card,
  type Change,
  type Entity,
  find,
  findCard,
  isType,
  ITEMS,
  type Listeners,
  type Tx,
} from "../../engine/index.ts";
import {
  type Aspect,
  type Chapter,
  findPerson,
  isPermanent,
  newChapter,
  type Person,
  sceneInPlay,
  STORY,
  type Telling,
  telling,
} from "../../model/index.ts";
import { castOf, hidingOf, relyOnCast, relyOnHiding, type Seen, seesCard } from "../../sight/index.ts";
import { tellingsOf } from "./card-tellings.ts";
import { countdownOwners, looseEnds, sceneTelling } from "./standing.ts";
import { addBeat, addBeats, beatId, findBeat, inVersions, seenByAll, versionsOf } from "./writing.ts";

// Writes the story from what each command has changed, so that no other rule need know of it.

/** The fields that an invoke changes. */
const UNTOLD_FIELDS = new Set(["entries", "sides", "summary"]);

function tellCard(tx: Tx, chapter: Chapter, card: Card, before: Entity | undefined): void {
  const [was, now] = [before && "summary" in before ? tellingsOf(before) : {}, tellingsOf(card)];
  const keys = [...new Set([...Object.keys(was), ...Object.keys(now)])].filter((key) => !same(was[key], now[key]));
  if (keys.length === 0 || !tx.users().every((user) => !user.gm || seesCard(user, card))) return;
  if ("who" in card) relyOnHiding(tx, card.who);
  const read = findCard(seenByAll(tx), card.ref);
  const common = read ? tellingsOf(read) : {};
  for (const key of keys) {
    const [id, told] = [beatId(card.ref, key), now[key]];
    const next = told && versionsOf(told, common[key]);
    const beat = was[key] && findBeat(tx, id);
    if (beat && next) patch(tx.edit(beat), { told: next.told, veiled: next.veiled });
    else if (beat) tx.remove(beat);
    else if (next) addBeat(tx, chapter, id, next);
  }
}

/** Someone in the library is not on stage, whatever the GM writes on them. */
function isOnStage(tx: Tx, owner: Ref): boolean {
  if (owner === CAMPAIGN || owner === sceneInPlay(tx)?.ref || tx.party().includes(owner)) return true;
  if (!findPerson(tx, owner)) return false;
  relyOnCast(tx);
  return hidingOf(tx)(owner) !== undefined;
}

/** The name of whoever made an aspect by a roll. */
function makerOf(world: Seen, aspect: Ref, changes: Change[]): string | undefined {
  for (const { after } of changes) {
    const card = after && "effects" in after ? findCard(world, after.ref) : undefined;
    if (!card || !("effects" in card)) continue;
    const note = card.effects.find((each) => each.kind === "advantage" && each.aspect === aspect);
    if (note) return card.sides.find(({ who }) => who === note.who)?.name;
  }
  return undefined;
}

function newAspectTelling(world: Seen, ref: Ref, changes: Change[]): Telling | undefined {
  const aspect = find(world, ref, "aspect");
  if (!aspect) return undefined;
  const [bearer, maker] = [findPerson(world, parentOf(ref)), makerOf(world, ref, changes)];
  if (bearer && aspect.kind === "consequence")
    return telling("consequence", { name: bearer.name, aspect: aspect.name });
  if (maker !== undefined) return telling("made", { name: maker, aspect: aspect.name, aside: bearer?.name ?? "" });
  return telling(bearer ? "status" : "aspect", { name: bearer?.name ?? "", aspect: aspect.name });
}

/** An aspect that has only moved, or that came with a new NPC, is no news. Nor is one that an invoke names. */
function isNewInPlay(tx: Tx, aspect: Aspect, changes: Change[]): boolean {
  const isOld = ({ ref, before, after, fields }: Change): boolean =>
    (!after && before?.type === "aspect" && before.name === aspect.name) ||
    (!before && ref === parentOf(aspect.ref) && after?.type !== "situation") ||
    (!!after &&
      "entries" in after &&
      fields.includes("entries") &&
      after.entries.some(({ source }) => source === aspect.ref));
  return (
    aspect.kind !== "boost" && !isPermanent(tx, aspect) && !changes.some(isOld) && isOnStage(tx, parentOf(aspect.ref))
  );
}

function tellAspect(
  tx: Tx,
  chapter: Chapter,
  aspect: Aspect,
  { ref, before, fields }: Change,
  changes: Change[],
): void {
  const write = (id: string, tell: (world: Seen) => Telling | undefined): void => {
    tx.relyOn(ref, "name", "hidden");
    if (findPerson(tx, parentOf(ref))) relyOnHiding(tx, parentOf(ref));
    for (const versions of inVersions(tx, (world) => ({ aspect: tell(world) })).values())
      addBeat(tx, chapter, id, versions);
  };
  if (!before) {
    if (isNewInPlay(tx, aspect, changes)) write(beatId(ref), (world) => newAspectTelling(world, ref, changes));
    return;
  }
  // A stand-in name or a slip is put right. A consequence that is renamed as it heals was what it was.
  const named = fields.includes("name") && aspect.recovering === null && findBeat(tx, beatId(ref));
  if (named) {
    const draft = tx.edit(named);
    for (const version of [draft.told, draft.veiled]) if (version) version.aspect = aspect.name;
  }
  if (!fields.includes("hidden")) return;
  const ids = [beatId(ref), beatId(ref, "revealed")];
  const [made, revealed] = ids.map((id) => findBeat(tx, id));
  if (aspect.hidden) {
    if (made) tx.edit(made).hidden = true;
    if (revealed) tx.remove(revealed);
  } else if (isOnStage(tx, parentOf(ref)))
    write(beatId(ref, "revealed"), (world) => world.get(ref) && telling("revealed", { aspect: aspect.name }));
}

function tellTakenOut(tx: Tx, chapter: Chapter, { ref }: Person, changes: Change[]): void {
  const conceded = changes.some(
    ({ after }) => after?.type === "notice" && after.kind === "conceded" && after.who === ref,
  );
  if (conceded || !isOnStage(tx, ref)) return;
  relyOnHiding(tx, ref);
  addBeats(tx, chapter, ref, (world) => {
    const person = findPerson(world, ref);
    return { out: person && telling("takenOut", { name: person.name }) };
  });
}

function closeScene(tx: Tx, chapter: Chapter): void {
  relyOnCast(tx);
  tx.relyOn(CAMPAIGN, "away");
  tx.relyOn(sceneInPlay(tx)?.ref ?? "", "name");
  for (const { ref } of castOf(tx)) tx.relyOn(ref, "name", "thing", "obstacle");
  addBeats(tx, chapter, "closed", (world) => ({ scene: sceneTelling(world) }));
}

/** Closes a chapter with how things stand, and opens the next. The notice gets its number, for "Previously…". */
function turnPage(tx: Tx, chapter: Chapter, notice: NoticeCard): void {
  tx.relyOn(chapter.ref);
  if (sceneInPlay(tx)) closeScene(tx, chapter);
  for (const owner of countdownOwners(tx)) tx.relyOn(owner, ITEMS, "hiddenTracks");
  addBeats(tx, chapter, "open", looseEnds);
  tx.edit(notice).count = tx.create(newChapter(idOf(notice.ref), chapter.number + 1, tx.say)).number;
}

/** What happened comes before what it left behind. */
function tellChanges(tx: Tx, chapter: Chapter, changes: Change[], all = changes): void {
  for (const { before, after, fields } of changes)
    if (after && "effects" in after && !fields.every((field) => UNTOLD_FIELDS.has(field)))
      tellCard(tx, chapter, after, before);
  for (const change of changes) {
    const { before, after, fields } = change;
    if (after?.type === "aspect") tellAspect(tx, chapter, after, change, all);
    else if (!before && after?.type === "notice" && after.kind === "session") turnPage(tx, chapter, after);
    else if (after && "summary" in after && !("effects" in after)) tellCard(tx, chapter, after, before);
    else if (isType(after, "character", "npc") && before && after.takenOut && fields.includes("takenOut"))
      tellTakenOut(tx, chapter, after, all);
    else if (after?.type === "encounter" && after.round > 0 && !(before?.type === "encounter" && before.round > 0))
      addBeat(tx, chapter, beatId(after.ref), { told: telling("fight") });
  }
}

/** A world that has no story, because the GM has just deleted it, is played without one. */
function inChapter(tx: Tx, write: (chapter: Chapter) => void): void {
  const chapter = tx.children(STORY).at(-1);
  if (chapter?.type === "chapter") write(chapter);
}

export const chronicle: Listeners = {
  // Other listeners may have added to the changes that the event lists.
  commandDone: (tx) => inChapter(tx, (chapter) => tellChanges(tx, chapter, tx.changes())),
  playedAlone: (tx, { change, all }) => inChapter(tx, (chapter) => tellChanges(tx, chapter, [change], all)),
  sceneBegan: (tx) =>
    inChapter(tx, (chapter) => addBeat(tx, chapter, beatId(tx.context.id, "began"), { told: telling("sceneBegan") })),
  sceneEnding: (tx) => inChapter(tx, (chapter) => closeScene(tx, chapter)),
};
