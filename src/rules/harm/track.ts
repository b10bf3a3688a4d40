import { aspectsOn, type Aspect } from "../aspects/aspect.ts";
import { idOf, itemRef, parentOf, type Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { childrenOf, find, type World } from "../engine/world.ts";
import { nextSort, type ItemBase } from "../people/person.ts";
import { stuntProblem, stuntsOf } from "../people/stunt.ts";
import { findTrait, handleOf } from "../people/trait.ts";
import type { Period } from "../presets/character-options.ts";
import type { Rules } from "../presets/options.ts";

export const TRACK_KINDS = ["stress", "consequence", "condition", "extreme", "countdown"] as const;
export const MOST_BOXES = 24;

/** A row of boxes, or a slot for a consequence. A condition is a slot whose aspect is the slot's own name. */
export interface Track extends ItemBase {
  type: "track";
  kind: (typeof TRACK_KINDS)[number];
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

interface StressKind {
  valueOf: (index: number) => number;
  /** The sets of free boxes that one hit may mark, smallest first. */
  options: (free: Box[]) => Box[][];
}

const stressKinds: Record<Rules["stress"], StressKind> = {
  none: { valueOf: () => 0, options: () => [] },
  onePoint: { valueOf: () => 1, options: (free) => free.map((_, last) => free.slice(0, last + 1)) },
  escalating: { valueOf: (index) => index + 1, options: (free) => free.map((box) => [box]) },
};

export const stressOf = (world: World): StressKind => stressKinds[world.rules.stress];

const ruleFor = ({ rules }: World, { key }: Track) =>
  [...rules.tracks, ...rules.consequences].find((each) => each.key === key);

/** A track's numbers under the world's rules. */
export function specOf(world: World, track: Track): Pick<Track, "boxes" | "shifts" | "follows" | "from" | "period"> {
  return { ...track, ...(track.byRules && ruleFor(world, track)) };
}

function ratingFollowed(world: World, track: Track): number {
  return findTrait(world, parentOf(track.ref), specOf(world, track).follows)?.rating ?? -Infinity;
}

/** The consequence in a slot, if it is taken. */
export function consequenceIn(world: World, slot: Track): Aspect | undefined {
  return aspectsOn(world, parentOf(slot.ref)).find((aspect) => aspect.slot === idOf(slot.ref));
}

function isInUse(world: World, track: Track, all: Track[]): boolean {
  const stress = track.kind === "stress";
  if (track.kind === "countdown") return true;
  if (stress ? world.rules.stress === "none" : world.rules.outcomes !== "four") return false;
  if (!stress && consequenceIn(world, track)) return true;
  const { follows, from } = specOf(world, track);
  if (!stress && follows && ratingFollowed(world, track) < from) return false;
  if (!track.byRules || ruleFor(world, track)) return true;
  // A track of other rules serves until the character has these rules' own.
  return !all.some((other) => (other.kind === "stress") === stress && ruleFor(world, other));
}

/** Someone's tracks of these kinds that are in use. The rest keep their marks, and wait. */
export function tracksOf(world: World, actor: Ref, ...kinds: Track["kind"][]): Track[] {
  const all = childrenOf(world, actor, "track");
  return all.filter((track) => kinds.includes(track.kind) && isInUse(world, track, all));
}

/** The slots that hold an aspect while they are taken, smallest first. */
export function slotsFor(world: World, actor: Ref): Track[] {
  return tracksOf(world, actor, "consequence", "condition").toSorted(
    (a, b) => specOf(world, a).shifts - specOf(world, b).shifts,
  );
}

function stressBoxes(world: World, track: Track): number {
  const actor = parentOf(track.ref);
  const first = tracksOf(world, actor, "stress")[0]?.ref === track.ref;
  const members = find(world, actor, "npc")?.members ?? 1;
  const shared = first && members > 1 && world.rules.mobs === "shared";
  const rating = ratingFollowed(world, track);
  const grown = Math.max(0, ...world.rules.toughness.filter((step) => rating >= step.rating).map(({ boxes }) => boxes));
  return stuntsOf(world, actor)
    .filter((stunt) => stunt.effect === "boxes" && (stunt.track ? stunt.track === handleOf(track) : first))
    .filter((stunt) => !stuntProblem(world, stunt))
    .reduce((sum, { amount }) => sum + amount, shared ? Math.floor(members / 2) : specOf(world, track).boxes + grown);
}

export function boxesOf(world: World, track: Track): Box[] {
  const stress = track.kind === "stress";
  const length = stress ? Math.min(MOST_BOXES, stressBoxes(world, track)) : track.kind === "extreme" ? 1 : track.boxes;
  return Array.from({ length }, (_, index) => ({
    index,
    value: stress ? stressOf(world).valueOf(index) : 1,
    marked: track.marked.includes(index),
  }));
}

/** Someone's unmarked stress boxes out of all of them, for a token's bar. */
export function stressBar(world: World, actor: Ref): { value: number; max: number } {
  const boxes = tracksOf(world, actor, "stress").flatMap((track) => boxesOf(world, track));
  return { value: boxes.filter(({ marked }) => !marked).length, max: boxes.length };
}
