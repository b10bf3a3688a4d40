import { type Ref, sum } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { groupingOf } from "../options/index.ts";
import { findPerson, type HeldGroup, type Person } from "./person.ts";

/** A group that someone has, with what the rules say of it. */
export interface Group extends HeldGroup {
  /** The traits that the rules put in it. `traits` has these, and those that its owner has added. */
  given: string[];
  cost: number;
}

/** Trained, focused and specialised: what each level costs from nothing. */
const LEVEL_COSTS = [0, 1, 3];
export const TOP_LEVEL = LEVEL_COSTS.length - 1;

/** Someone's groups under the world's rules, best first. One that the rules have lost waits, unused. */
export function groupsOf({ rules }: World, person: Person): Group[] {
  if (!groupingOf(rules).used) return [];
  return person.groups
    .flatMap((held) => {
      const row = rules.groups.list.find(({ key }) => key === held.key);
      if (!row && !held.name) return [];
      const { name = held.name, traits: given = [], cost = 0 } = row ?? {};
      return { ...held, name, given, cost, traits: [...new Set([...given, ...held.traits])] };
    })
    .toSorted((a, b) => b.rating - a.rating);
}

/** How a trait stands among someone's modes: the best that has it, the level that sharing gives, and the level that it has. */
export function levelOf(person: Person, groups: readonly Group[], handle: string) {
  const holding = groups.filter(({ traits }) => traits.includes(handle));
  const [group] = holding;
  if (!group) return undefined;
  const free = Math.min(TOP_LEVEL, holding.length - 1);
  const level = Math.min(TOP_LEVEL, Math.max(free, person.levels.find(({ trait }) => trait === handle)?.level ?? 0));
  return { group, free, level, cost: (LEVEL_COSTS[level] ?? 0) - (LEVEL_COSTS[free] ?? 0) };
}

/** What a trait is worth to someone with these groups. Under modes, one of the rules' list that is in none of them is 0. */
export function groupedRating(
  { rules }: World,
  person: Person,
  groups: readonly Group[],
  trait: { handle: string; list: string; rating: number },
): number {
  const standing = levelOf(person, groups, trait.handle);
  if (!groupingOf(rules).levels) return trait.rating + (standing?.group.rating ?? 0);
  return standing ? standing.group.rating + standing.level : trait.list ? 0 : trait.rating;
}

/** The points that someone has left for modes and levels. Each step from a milestone is one more. */
export function modePointsLeft(world: World, person: Person): number {
  const groups = groupsOf(world, person);
  const levels = person.levels.map(({ trait }) => levelOf(person, groups, trait)?.cost ?? 0);
  const earned = person.type === "character" ? person.earned.steps : 0;
  return world.rules.groups.points + earned - sum(levels) - sum(groups.map(({ cost }) => cost));
}

/** The ratings that still want a mode. */
export function openRatings(world: World, person: Person): number[] {
  return groupsOf(world, person).reduce(
    (left, { rating }) => (left.includes(rating) ? left.toSpliced(left.indexOf(rating), 1) : left),
    world.rules.groups.ratings,
  );
}

/** The boxes that a mode adds to the rules' first and second tracks: one at +2, and two above. `shared` if its owner divides them. */
export function modeStress(
  { rules }: World,
  { traits, rating, toSecond }: Group,
): { boxes: [number, number]; shared: boolean } {
  const count = groupingOf(rules).levels ? Math.min(2, Math.max(0, rating - 1)) : 0;
  const has = (keys: string[]): boolean => keys.some((key) => traits.includes(key));
  const [first, second] = [has(rules.groups.firstTrack), has(rules.groups.secondTrack)];
  const moved = second ? (first ? Math.min(count, toSecond) : count) : 0;
  return { boxes: [first ? count - moved : 0, moved], shared: first && second && count > 0 };
}

/** The boxes that someone's modes add to the rules' track of this key. */
export function boxesFromModes(world: World, actor: Ref, key: string): number {
  const person = groupingOf(world.rules).levels && findPerson(world, actor);
  if (!person) return 0;
  world.relyOn?.(actor, "groups");
  const index = world.rules.tracks.findIndex((track) => track.key === key);
  return sum(groupsOf(world, person).map((group) => modeStress(world, group).boxes[index] ?? 0));
}
