import { CAMPAIGN, idOf, mapDefined, memoised, parentOf, sum } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import type { Person } from "../../model/index.ts";
import { stressFor } from "./fillers.ts";
import { openBoxes, severityOf } from "./marks.ts";
import {
  type Box,
  boxesOf,
  kindOfTrack,
  sharedTracks,
  slotsFor,
  specOf,
  type Track,
  tracksOf,
  type TrackSpec,
  worth,
} from "./track.ts";

/** Boxes and slots that together absorb a hit. */
export interface Absorption {
  id: string;
  stress: { track: Track; boxes: Box[] } | undefined;
  /** A condition is here once for each box that it marks. */
  slots: Track[];
  /** The shifts that its boxes absorb, and its slots. */
  inBoxes: number;
  inSlots: number;
  /** Whether it uses a track or slot that is meant for another kind of attack. */
  crossed: boolean;
}

/** Every set of free slots is tried, so their number is bounded. */
const MOST_SETS = 512;
const KEPT_OF_A_TOTAL = 8;

function hitTerms(world: World, track: Track): Pick<TrackSpec, "hitBy" | "only"> {
  const { hitBy, only } = specOf(world, track);
  return {
    hitBy: hitBy.length > 0 ? hitBy : (world.rules.tracks.find(({ key }) => key === track.key)?.hitBy ?? []),
    only,
  };
}

/** Of someone's tracks and slots: those that can take an attack with these traits, and which of them it is not meant for. */
function suiting(world: World, all: Track[], traits: readonly string[]) {
  const { tracks } = world.rules;
  const strikes = ({ hitBy }: { hitBy: string[] }): boolean => hitBy.some((key) => traits.includes(key));
  const struck = tracks.find(strikes);
  const others = struck ? tracks.filter((each) => each !== struck && each.hitBy.length > 0) : [];
  const termsOf = memoised((track: Track) => hitTerms(world, track));
  const aimed = all.filter((track) => strikes(termsOf(track)));
  // An attack on wealth or honour belongs on that track alone, and on its own slots if it has any.
  const claimed = aimed.filter((track) => termsOf(track).only).map((track) => kindOfTrack(track)?.list);
  return {
    takes: (track: Track): boolean => {
      const { only, hitBy } = termsOf(track);
      return !only || hitBy.length === 0 || aimed.includes(track);
    },
    crosses: (track: Track): boolean => {
      const { follows, more } = specOf(world, track);
      if (aimed.includes(track)) return false;
      if (claimed.includes(kindOfTrack(track)?.list)) return true;
      if (termsOf(track).hitBy.length > 0) return !!struck || aimed.length > 0;
      return !!follows && more === 0 && others.some((each) => each.follows === follows);
    },
  };
}

/** The sets of marks in these slots that a hit could need, each smallest first. */
function slotSets(world: World, slots: Track[], shifts: number): Track[][] {
  const values = new Map(slots.map((slot) => [slot, specOf(world, slot).shifts]));
  const shiftsIn = (set: Track[]): number => sum(set.map((slot) => values.get(slot) ?? 0));
  return slots
    .toSorted((a, b) => shiftsIn([a]) - shiftsIn([b]))
    .reduce<Track[][]>(
      (sets, slot) => {
        const free = shiftsIn([slot]) > 0 ? openBoxes(world, slot).length : 0;
        const { tracks, room } = severityOf(world, slot);
        const fits = (set: Track[]): boolean =>
          shiftsIn(set) < shifts && set.filter(({ ref }) => tracks.some((each) => each.ref === ref)).length < room;
        const grown = (set: Track[], left: number): Track[][] =>
          left > 0 && fits(set) ? [set, ...grown([...set, slot], left - 1)] : [set];
        const all = sets.flatMap((set) => grown(set, free));
        // Every total stays, so that the bound never takes someone out.
        return all.length > MOST_SETS ? thinned(all, shiftsIn) : all;
      },
      [[]],
    );
}

/** Keeps a few sets of each total. */
function thinned(sets: Track[][], totalOf: (set: Track[]) => number): Track[][] {
  const kept = new Map<number, number>();
  return sets.filter((set) => {
    const count = kept.get(totalOf(set)) ?? 0;
    kept.set(totalOf(set), count + 1);
    return count < KEPT_OF_A_TOTAL;
  });
}

/** Every way to absorb `shifts` that wastes no box or slot, cheapest first. */
export function absorptions(world: World, person: Person, shifts: number, traits: readonly string[]): Absorption[] {
  const boxed = tracksOf(world, person.ref, "boxes");
  const held = [...slotsFor(world, person.ref), ...sharedTracks(world, person.ref, "aspect")];
  const { takes, crosses } = suiting(world, [...boxed, ...held], traits);
  const crossed = new Set([...boxed, ...held].filter(crosses));
  const shiftsOf = memoised((slot: Track) => specOf(world, slot).shifts);
  const tracks = boxed.filter(takes).map((track) => ({
    track,
    options: stressFor(world, parentOf(track.ref)).options(boxesOf(world, track).filter((box) => !box.marked)),
  }));
  const found: Absorption[] = [];
  for (const slots of slotSets(world, held.filter(takes), shifts)) {
    const inSlots = sum(slots.map(shiftsOf));
    if (slots.some((slot) => inSlots - shiftsOf(slot) >= shifts)) continue;
    const stresses = mapDefined(tracks, ({ track, options }) => {
      const boxes = options.find((option) => worth(option) >= shifts - inSlots);
      return boxes && { track, boxes };
    });
    for (const stress of inSlots >= shifts ? [undefined] : stresses) {
      const used = [...slots, ...(stress ? [stress.track] : [])];
      const boxes = stress?.boxes ?? [];
      const id = [...used.map(({ ref }) => idOf(ref)), ...boxes.map(({ index }) => index)].join("-");
      found.push({
        id,
        stress,
        slots,
        inSlots,
        inBoxes: worth(boxes),
        crossed: used.some((each) => crossed.has(each)),
      });
    }
  }
  const largest = ({ slots }: Absorption): number => Math.max(0, ...slots.map(shiftsOf));
  const place = ({ stress }: Absorption): number => tracks.findIndex(({ track }) => track === stress?.track);
  const shared = ({ slots }: Absorption): number => slots.filter(({ ref }) => parentOf(ref) === CAMPAIGN).length;
  // Two smaller consequences heal sooner than one larger of the same total.
  return found.toSorted(
    (a, b) =>
      a.inSlots - b.inSlots ||
      largest(a) - largest(b) ||
      shared(a) - shared(b) ||
      a.slots.length - b.slots.length ||
      place(a) - place(b),
  );
}

/** Someone's own slots that are free and meant for an attack with these traits, smallest first. */
export function slotsTaking(world: World, person: Person, traits: readonly string[]): Track[] {
  const slots = slotsFor(world, person.ref);
  const { takes, crosses } = suiting(world, [...tracksOf(world, person.ref, "boxes"), ...slots], traits);
  return slots.filter((slot) => takes(slot) && !crosses(slot) && openBoxes(world, slot).length > 0);
}
