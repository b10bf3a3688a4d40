import { idOf, parentOf, patch, refuse, sum } from "../../base/index.ts";
import { find, ITEMS, type Tx, type World } from "../../engine/index.ts";
import type { Aspect, Holder } from "../../model/index.ts";
import { createAspect, removeAspect, takeInvoke } from "../../scenes/index.ts";
import { addedBoxes } from "./track-kinds.ts";
import {
  type Box,
  boxesOf,
  consequenceIn,
  kindOfTrack,
  needTrackAt,
  slotsFor,
  specOf,
  type Track,
  worth,
} from "./track.ts";

// Marking and clearing, for every kind of track that has boxes.

const isSlot = (track: Track): boolean => kindOfTrack(track)?.absorbs === "aspect";

export const markedIn = (world: World, track: Track): Box[] => boxesOf(world, track).filter(({ marked }) => marked);

/** The conditions that close together with this one, and how many more marks they can take between them. */
export function severityOf(world: World, track: Track): { tracks: Track[]; room: number } {
  const { severityLimit } = world.rules;
  const { shifts } = specOf(world, track);
  if (severityLimit === null || track.kind !== "condition" || shifts === 0) return { tracks: [track], room: Infinity };
  const tracks = slotsFor(world, parentOf(track.ref)).filter(
    (each) => each.kind === "condition" && specOf(world, each).shifts === shifts,
  );
  const taken = sum(tracks.map((each) => markedIn(world, each).length - addedBoxes(world, each)));
  return { tracks, room: Math.max(0, severityLimit - taken) };
}

/** The boxes that could be marked now. Those that are marked as one count as one. */
export function openBoxes(world: World, track: Track): Box[] {
  const boxes = boxesOf(world, track);
  if (kindOfTrack(track)?.together)
    return boxes.some(({ marked }) => marked) ? [] : [{ index: 0, value: worth(boxes), marked: false }];
  return severityOf(world, track).room > 0 ? boxes.filter(({ marked }) => !marked) : [];
}

function setMarks(tx: Tx, track: Track, marks: number[]): void {
  const flipped =
    !isSlot(track) && kindOfTrack(track)?.fields(tx.rules).includes("startsMarked") && specOf(tx, track).startsMarked;
  const all = boxesOf(tx, track).map(({ index }) => index);
  // A mark whose box is gone waits for it to come back.
  const waiting = isSlot(track) ? [] : track.marked.filter((index) => !all.includes(index));
  const stored = flipped ? all.filter((index) => !marks.includes(index)) : marks;
  // The slot that a stunt adds is no item, and its aspect is its only mark.
  if (!find(tx, track.ref, "track")) return;
  tx.edit(track).marked = isSlot(track) && marks.every((index) => index === 0) ? [] : [...waiting, ...stored];
}

const indexes = (boxes: Box[]): number[] => boxes.map(({ index }) => index);

/** Who gains from a mark that someone brings on themselves. */
const rivalsOf = (world: World, track: Track): Holder => (find(world, parentOf(track.ref), "npc") ? "pcs" : "npcs");

/** Marks one box. A slot then holds its aspect, with one more free invoke for `by`, and that is returned. */
export function markBox(tx: Tx, { ref }: Track, index: number, by?: Holder): Aspect | undefined {
  const track = needTrackAt(tx, ref);
  tx.relyOn(ref);
  if (isSlot(track)) tx.relyOn(parentOf(ref), ITEMS);
  const box = kindOfTrack(track)?.together ? 0 : index;
  if (!indexes(openBoxes(tx, track)).includes(box)) refuse("trackFull", { name: track.name });
  setMarks(tx, track, [...indexes(markedIn(tx, track)), box]);
  if (!isSlot(track)) return undefined;
  const holder = by ?? rivalsOf(tx, track);
  const held = consequenceIn(tx, track);
  if (held) return patch(tx.edit(held), { recovering: null, invokes: [...held.invokes, holder] });
  const name = kindOfTrack(track)?.namesAspect ? track.name : tx.say("Harm.unnamed", { slot: track.name });
  return createAspect(tx, parentOf(ref), { kind: "consequence", slot: idOf(ref), name, invokes: [holder] });
}

/** Clears one box. A slot's aspect goes with its last. */
export function clearBox(tx: Tx, { ref }: Track, index: number): void {
  const track = needTrackAt(tx, ref);
  tx.relyOn(ref);
  const left = kindOfTrack(track)?.together ? [] : indexes(markedIn(tx, track)).filter((each) => each !== index);
  const held = isSlot(track) ? consequenceIn(tx, track) : undefined;
  setMarks(tx, track, left);
  if (held && left.length === 0) removeAspect(tx, held);
}

/** Takes back a mark that paid for something which never happened, with the free invoke that it gave. */
export function unmarkBox(tx: Tx, track: Track, index: number): void {
  clearBox(tx, track, index);
  const held = isSlot(track) ? consequenceIn(tx, track) : undefined;
  if (held?.invokes.includes(rivalsOf(tx, track))) takeInvoke(tx, held, rivalsOf(tx, track));
}

/** A gain clears the boxes that are worth most together, up to its own worth. */
export function takeIncome(tx: Tx, track: Track, gain: number): void {
  const best = new Map<number, Box[]>([[0, []]]);
  for (const box of markedIn(tx, track).toReversed())
    for (const [total, boxes] of Array.from(best))
      if (total + box.value <= gain && !best.has(total + box.value)) best.set(total + box.value, [...boxes, box]);
  const cleared = best.get(Math.max(...best.keys())) ?? [];
  if (cleared.length === 0) refuse("incomeTooSmall", { name: track.name });
  for (const { index } of cleared) clearBox(tx, track, index);
}
