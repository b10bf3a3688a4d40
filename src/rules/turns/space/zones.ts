import { refuse } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { type Border, type Member, type SceneCard, sceneInPlay } from "../../model/index.ts";

export const zonesOf = (world: World): SceneCard[] => sceneInPlay(world)?.cards.filter(({ zone }) => zone) ?? [];

/** The scene's borders, less those of zones that are gone. */
export function bordersOf(world: World): Border[] {
  const ids = new Set(zonesOf(world).map(({ id }) => id));
  return sceneInPlay(world)?.borders.filter(({ from, to }) => ids.has(from) && ids.has(to)) ?? [];
}

export const joins = (border: Border, a: string, b: string): boolean =>
  (border.from === a && border.to === b) || (border.from === b && border.to === a);

/** The zone whose Region a combatant's token stands in. */
export function mapZoneOf(world: World, { combatant }: Member): SceneCard | undefined {
  const tied = zonesOf(world).filter(({ region }) => region);
  const regions = tied.length > 0 && combatant.token ? world.regions(combatant.token) : [];
  return tied.find(({ region }) => regions.includes(region));
}

/** Where a member is: by their token if it stands in a tied Region, else where they were put, else in the first zone. */
export function zoneOf(world: World, member: Member): SceneCard | undefined {
  const zones = zonesOf(world);
  return mapZoneOf(world, member) ?? zones.find(({ id }) => id === member.combatant.zone) ?? zones[0];
}

/** One zone of a route, with the shifts that it takes to get that far. */
interface Leg {
  zone: string;
  shifts: number;
}

/** The cheapest route from a zone to each that can be reached. Each crossing takes the border's rating, and 1 more. */
export function routesFrom(borders: readonly Border[], start: string): Map<string, Leg[]> {
  const routes = new Map<string, Leg[]>([[start, []]]);
  const cost = (zone: string): number => routes.get(zone)?.at(-1)?.shifts ?? (zone === start ? 0 : Infinity);
  const queue = [start];
  for (const here of queue) {
    for (const { from, to, rating } of borders) {
      const there = from === here ? to : to === here ? from : undefined;
      const shifts = cost(here) + rating + 1;
      if (there === undefined || shifts >= cost(there)) continue;
      routes.set(there, [...(routes.get(here) ?? []), { zone: there, shifts }]);
      queue.push(there);
    }
  }
  return routes;
}

export const zoneIn = (cards: SceneCard[], id: string): SceneCard =>
  cards.find((card) => card.zone && card.id === id) ?? refuse("gone");
