import { idOf, itemRef, parentOf, type Ref, sum, Table } from "../../base/index.ts";
import { childrenOf, type Tx, type World } from "../../engine/index.ts";
import { type Aspect, aspectsOn, type ItemBase, nextSort } from "../../model/index.ts";
import type { Period, Rules } from "../../options/index.ts";

export const MOST_BOXES = 24;

/** A row of boxes, or a slot for a consequence. A condition is a slot whose aspect is the slot's own name. */
export interface Track extends ItemBase {
  type: "track";
  /** A key of `trackKinds`. */
  kind: string;
  /** Its key in the rules, or "". */
  key: string;
  /** Whether the rules' track of that key sets its numbers. */
  byRules: boolean;
  boxes: number;
  /** Indexes of the marked boxes. An extreme slot has one box, which says that it is spent. */
  marked: number[];
  /** What a consequence in this slot absorbs. */
  shifts: number;
  /** The handle of the trait that adds boxes, or that opens the slot on reaching `from`. */
  follows: string;
  from: number;
  /** What recovery in this slot is counted in. */
  period: Period;
}

declare module "../../engine/entities.ts" {
  interface Entities {
    track: Track;
  }
}

export type NewTrack = Pick<Track, "name"> & Partial<Omit<Track, "type" | "ref">>;

export function newTrack(fields: NewTrack): Omit<Track, "ref"> {
  const item = { type: "track", sort: 0, description: "", grantedBy: "", kind: "stress", key: "" } as const;
  return { ...item, byRules: false, boxes: 2, marked: [], shifts: 2, follows: "", from: 5, period: "scene", ...fields };
}

export function createTrack(tx: Tx, actor: Ref, fields: NewTrack): Track {
  return tx.create<Track>({ ...newTrack(fields), ref: itemRef(actor, tx.newId()), sort: nextSort(tx, actor) });
}

export interface Box {
  index: number;
  /** The shifts that it absorbs. */
  value: number;
  marked: boolean;
}

/** How a track takes a hit: in its boxes, by holding an aspect, once and in place of one of its owner's aspects, or never. */
type Absorbing = "boxes" | "aspect" | "lastResort" | "never";

export interface TrackKind {
  absorbs: Absorbing;
  /** The numbers that its sheet shows. */
  fields: (rules: Rules) => ("boxes" | "shifts" | "period" | "follows" | "from")[];
  /** Whether it counts under the world's rules. `all` are its owner's tracks. */
  inUse: (world: World, track: Track, all: Track[]) => boolean;
  /** What each of its boxes is worth. */
  boxes: (world: World, track: Track) => number[];
  /** What clears its boxes by ending. The end of a scene also ends its conflict. */
  clearsOn?: (rules: Rules) => "conflict" | "scene" | "session";
  /** Whether the aspect that it holds takes the track's own name. */
  namesAspect?: boolean;
}

export const trackKinds = new Table<TrackKind>();

/** A track of an unknown kind keeps its data, and is not in use. */
export const kindOfTrack = ({ kind }: { kind: string }): TrackKind | undefined => trackKinds.get(kind);

export const ruleFor = ({ rules }: World, { key }: Track) =>
  [...rules.tracks, ...rules.consequences].find((each) => each.key === key);

/** A track's numbers under the world's rules. */
export function specOf(world: World, track: Track): Pick<Track, "boxes" | "shifts" | "follows" | "from" | "period"> {
  return { ...track, ...(track.byRules && ruleFor(world, track)) };
}

/** The consequence in a slot, if it is taken. */
export function consequenceIn(world: World, slot: Track): Aspect | undefined {
  return aspectsOn(world, parentOf(slot.ref)).find((aspect) => aspect.slot === idOf(slot.ref));
}

/** Someone's tracks that are in use and absorb in one of these ways, or in any. The rest keep their marks, and wait. */
export function tracksOf(world: World, actor: Ref, ...ways: Absorbing[]): Track[] {
  const all = childrenOf(world, actor, "track");
  return all.filter((track) => {
    const kind = kindOfTrack(track);
    return kind && (ways.length === 0 || ways.includes(kind.absorbs)) && kind.inUse(world, track, all);
  });
}

/** The slots that hold an aspect while they are taken, smallest first. */
export function slotsFor(world: World, actor: Ref): Track[] {
  return tracksOf(world, actor, "aspect").toSorted((a, b) => specOf(world, a).shifts - specOf(world, b).shifts);
}

export const boxesOf = (world: World, track: Track): Box[] =>
  (kindOfTrack(track)?.boxes(world, track) ?? []).map((value, index) => ({
    index,
    value,
    marked: track.marked.includes(index),
  }));

/** Someone's unmarked stress boxes out of all of them, for a token's bar. */
export function stressBar(world: World, actor: Ref): { value: number; max: number } {
  const boxes = tracksOf(world, actor, "boxes").flatMap((track) => boxesOf(world, track));
  return { value: boxes.filter(({ marked }) => !marked).length, max: boxes.length };
}

export const worth = (boxes: Box[]): number => sum(boxes.map(({ value }) => value));
