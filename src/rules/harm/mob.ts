import type { World } from "../engine/world.ts";
import { standingIn, type Person } from "../people/person.ts";
import { boxesOf, stressOf, tracksOf, type Box, type Track } from "./track.ts";

/** What a hit does to a mob: so many members are out, and the next marks these boxes. */
export interface Thinning {
  lost: number;
  track: Track | undefined;
  boxes: Box[];
}

/**
 * The sheet's stress is the foremost member's. A hit that they cannot absorb takes them out, and the surplus passes to
 * the next. Undefined if nobody falls, or if nobody is left.
 */
export function thinning(world: World, person: Person, shifts: number): Thinning | undefined {
  if (world.rules.mobs !== "teamwork") return undefined;
  const [track] = tracksOf(world, person.ref, "stress");
  const all = track ? boxesOf(world, track) : [];
  const worth = (boxes: Box[]): number => boxes.reduce((sum, { value }) => sum + value, 0);
  let left = shifts;
  for (let lost = 0; lost < standingIn(person); lost++) {
    const options = [[], ...stressOf(world).options(all.filter(({ marked }) => lost > 0 || !marked))];
    const boxes = options.find((option) => worth(option) >= left);
    if (boxes) return lost > 0 ? { lost, track, boxes } : undefined;
    left -= Math.max(...options.map(worth)) + 1;
  }
  return undefined;
}
