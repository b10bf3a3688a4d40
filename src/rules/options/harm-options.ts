import { sum } from "../base/index.ts";

export const STRESS_KINDS = ["none", "onePoint", "escalating", "twoBoxes"] as const;

interface Stress {
  /** Whether there are stress tracks at all. */
  kept: boolean;
  /** The shifts that a box absorbs. */
  valueOf: (index: number) => number;
  /** The sets of free boxes that one hit may mark, smallest first. */
  options: <Box extends { value: number }>(free: Box[]) => Box[][];
}

const STRESS: Record<(typeof STRESS_KINDS)[number], Stress> = {
  none: { kept: false, valueOf: () => 0, options: () => [] },
  onePoint: { kept: true, valueOf: () => 1, options: (free) => free.map((_, last) => free.slice(0, last + 1)) },
  escalating: { kept: true, valueOf: (index) => index + 1, options: (free) => free.map((box) => [box]) },
  twoBoxes: {
    kept: true,
    valueOf: (index) => index + 1,
    options: (free) =>
      free
        .flatMap((box, index) => [[box], ...free.slice(0, index).map((lower) => [lower, box])])
        .toSorted((a, b) => sum(a.map(({ value }) => value)) - sum(b.map(({ value }) => value)) || a.length - b.length),
  },
};

export const stressOf = ({ stress }: { stress: keyof typeof STRESS }): Stress => STRESS[stress];

export const MOB_KINDS = ["teamwork", "shared"] as const;

interface Mobs {
  /** Whether the members help each other, and fall one by one. */
  thins: boolean;
  /** The boxes of a mob's first track, where they follow from its size. */
  boxes?: (members: number) => number;
}

const MOBS: Record<(typeof MOB_KINDS)[number], Mobs> = {
  teamwork: { thins: true },
  shared: { thins: false, boxes: (members) => Math.floor(members / 2) },
};

export const mobsOf = ({ mobs }: { mobs: keyof typeof MOBS }): Mobs => MOBS[mobs];
