import { aspectsOn, type Aspect } from "../aspects/aspect.ts";
import { idOf, parentOf, type Ref } from "../engine/refs.ts";
import { childrenOf, type World } from "../engine/world.ts";
import type { ItemBase } from "../people/person.ts";
import type { Rules } from "../presets/options.ts";

export const TRACK_KINDS = ["stress", "consequence", "countdown"] as const;

/** A row of boxes, or a slot for a consequence. */
export interface Track extends ItemBase {
  type: "track";
  kind: (typeof TRACK_KINDS)[number];
  /** Its key in the rules, or "". */
  key: string;
  boxes: number;
  /** Indexes of the marked boxes. */
  marked: number[];
  /** What a consequence in this slot absorbs. */
  shifts: number;
}

export interface Box {
  index: number;
  /** The shifts that it absorbs. */
  value: number;
  marked: boolean;
}

interface StressKind {
  valueOf: (index: number) => number;
  /** The sets of free boxes that one hit may mark. */
  options: (free: Box[]) => Box[][];
}

const stressKinds: Record<Rules["stress"], StressKind> = {
  none: { valueOf: () => 0, options: () => [] },
  onePoint: { valueOf: () => 1, options: (free) => free.map((_, last) => free.slice(0, last + 1)) },
  escalating: { valueOf: (index) => index + 1, options: (free) => free.map((box) => [box]) },
};

export const stressOf = (world: World): StressKind => stressKinds[world.rules.stress];

export function tracksOf(world: World, actor: Ref, kind: Track["kind"]): Track[] {
  return childrenOf(world, actor, "track").filter((track) => track.kind === kind);
}

export function boxesOf(world: World, track: Track): Box[] {
  return Array.from({ length: track.boxes }, (_, index) => ({
    index,
    value: track.kind === "stress" ? stressOf(world).valueOf(index) : 1,
    marked: track.marked.includes(index),
  }));
}

/** The consequence in a slot, if it is taken. */
export function consequenceIn(world: World, slot: Track): Aspect | undefined {
  return aspectsOn(world, parentOf(slot.ref)).find((aspect) => aspect.slot === idOf(slot.ref));
}
