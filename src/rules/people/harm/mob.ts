import type { World } from "../../engine/index.ts";
import { membersLeft, type Person } from "../../model/index.ts";
import { mobsOf, stressOf } from "../../options/index.ts";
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
  if (!mobsOf(world.rules).thins) return undefined;
  const [track] = tracksOf(world, person.ref, "boxes");
  const all = track ? boxesOf(world, track) : [];

  let left = shifts;
  for (let lost = 0; lost < membersLeft(person); lost++) {
    const options = [[], ...stressOf(world.rules).options(all.filter(({ marked }) => lost > 0 || !marked))];
    const boxes = options.find((option) => worth(option) >= left);
    if (boxes) return lost > 0 ? { lost, track, boxes } : undefined;
    left -= Math.max(...options.map(worth)) + 1;
  }
  return undefined;
}

/** How many of a mob still stand. Where they share a track, each marked box is two of them, down to the last. */
export function standingOf(world: World, person: Person): number {
  if (person.takenOut) return 0;
  if (mobsOf(world.rules).thins || person.type !== "npc") return membersLeft(person);
  const [track] = tracksOf(world, person.ref, "boxes");
  const marked = track ? boxesOf(world, track).filter((box) => box.marked).length : 0;
  return Math.max(1, person.members - 2 * marked);
}
