import { idOf, sum } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import type { Person } from "../../model/index.ts";
import { stressOf } from "../../options/index.ts";
import { type Box, boxesOf, consequenceIn, slotsFor, specOf, type Track, tracksOf, worth } from "./track.ts";

/** Boxes and slots that together absorb a hit. */
export interface Absorption {
  id: string;
  stress: { track: Track; boxes: Box[] } | undefined;
  slots: Track[];
  /** The shifts that its boxes absorb, and its slots. */
  inBoxes: number;
  inSlots: number;
  /** Whether it uses a track or slot that is meant for another kind of attack. */
  crossed: boolean;
}

/** Every set of free slots is tried, so their number is bounded. */
const MOST_SLOTS = 10;

/** Tells the tracks and slots that an attack with these traits is not meant for. */
function crossing(world: World, traits: readonly string[]): (track: Track) => boolean {
  const { tracks } = world.rules;
  const struck = tracks.find(({ hitBy }) => hitBy.some((key) => traits.includes(key)));
  const others = struck ? tracks.filter((each) => each !== struck && each.hitBy.length > 0) : [];
  return (track) =>
    others.some(({ key, follows }) => key === track.key || (!!follows && follows === specOf(world, track).follows));
}

/** Every way to absorb `shifts` that wastes no box or slot, cheapest first. */
export function absorptions(world: World, person: Person, shifts: number, traits: readonly string[]): Absorption[] {
  const crosses = crossing(world, traits);
  const shiftsOf = (slot: Track): number => specOf(world, slot).shifts;
  const tracks = tracksOf(world, person.ref, "boxes").map((track) => ({
    track,
    options: stressOf(world.rules).options(boxesOf(world, track).filter((box) => !box.marked)),
  }));
  const found = slotsFor(world, person.ref)
    .filter((slot) => !consequenceIn(world, slot))
    .slice(0, MOST_SLOTS)
    .reduce<Track[][]>((sets, slot) => sets.flatMap((set) => [set, [...set, slot]]), [[]])
    .flatMap((slots) => {
      const inSlots = sum(slots.map(shiftsOf));
      if (slots.some((slot) => inSlots - shiftsOf(slot) >= shifts)) return [];
      const stresses = tracks.flatMap(({ track, options }) => {
        const boxes = options.find((option) => worth(option) >= shifts - inSlots);
        return boxes ? [{ track, boxes }] : [];
      });
      return (inSlots >= shifts ? [undefined] : stresses).map((stress) => {
        const used = [...slots, ...(stress ? [stress.track] : [])];
        const boxes = stress?.boxes ?? [];
        const id = [...used.map(({ ref }) => idOf(ref)), ...boxes.map(({ index }) => index)].join("-");
        return { id, stress, slots, inSlots, inBoxes: worth(boxes), crossed: used.some(crosses) };
      });
    });
  const largest = ({ slots }: Absorption): number => Math.max(0, ...slots.map(shiftsOf));
  const place = ({ stress }: Absorption): number => tracks.findIndex(({ track }) => track === stress?.track);
  // Two smaller consequences heal sooner than one larger of the same total.
  return found.toSorted((a, b) => a.inSlots - b.inSlots || largest(a) - largest(b) || place(a) - place(b));
}
