import type { World } from "../../engine/index.ts";
import { membersLeft, type Person } from "../../model/index.ts";
import { isFiller, mobsFor, stressFor } from "./fillers.ts";
import { type Box, boxesOf, type Track, tracksOf, worth } from "./track.ts";

/** What a hit does to a mob: so many members are out, and the next marks these boxes. */
interface Thinning {
  lost: number;
  track: Track | undefined;
  boxes: Box[];
}

/**
 * The sheet's stress is the foremost member's. A hit that they cannot absorb takes them out, and the surplus passes to
 * the next. Undefined if nobody falls, or if nobody is left.
 */
export function thinning(world: World, person: Person, shifts: number): Thinning | undefined {
  if (!mobsFor(world, person.ref).thins) return undefined;
  const [track] = tracksOf(world, person.ref, "boxes");
  const all = track ? boxesOf(world, track) : [];

  let left = shifts;
  for (let lost = 0; lost < membersLeft(person); lost++) {
    const options = [[], ...stressFor(world, person.ref).options(all.filter(({ marked }) => lost > 0 || !marked))];
    const most = Math.max(...options.map(worth));
    // Fillers' tracks are joined, so each but the last falls with their last box.
    const falls = isFiller(world, person.ref) && lost < membersLeft(person) - 1 ? Math.max(1, most) : most + 1;
    const boxes = left < falls && options.find((option) => worth(option) >= left);
    if (boxes) return lost > 0 ? { lost, track, boxes } : undefined;
    left -= falls;
  }
  return undefined;
}

/** How many of a mob still stand. Where they share a track, each marked box is two of them, down to the last. */
export function standingOf(world: World, person: Person): number {
  if (person.takenOut) return 0;
  if (mobsFor(world, person.ref).thins || person.type !== "npc") return membersLeft(person);
  const [track] = tracksOf(world, person.ref, "boxes");
  const marked = track ? boxesOf(world, track).filter((box) => box.marked).length : 0;
  return Math.max(1, person.members - 2 * marked);
}
