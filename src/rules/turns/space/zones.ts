import { patch, type Ref, refuse } from "../../base/index.ts";
import { find, type Tx, type World } from "../../engine/index.ts";
import { type Border, type Combatant, type Member, type SceneCard, sceneInPlay } from "../../model/index.ts";

export const zonesOf = (world: World): SceneCard[] => sceneInPlay(world)?.cards.filter(({ zone }) => zone) ?? [];

/** The zones, for a command that builds on them. */
export function needZones(tx: Tx): SceneCard[] {
  tx.relyOn(sceneInPlay(tx)?.ref ?? "", "cards", "borders");
  return zonesOf(tx);
}

/** The scene's borders, less those of zones that are gone. */
export function bordersOf(world: World): Border[] {
  const ids = new Set(zonesOf(world).map(({ id }) => id));
  return sceneInPlay(world)?.borders.filter(({ from, to }) => ids.has(from) && ids.has(to)) ?? [];
}

export const joins = (border: Border, a: string, b: string): boolean =>
  (border.from === a && border.to === b) || (border.from === b && border.to === a);

/** The zone that is tied to one of these Regions. */
export const tiedZone = (world: World, regions: readonly Ref[]): SceneCard | undefined =>
  zonesOf(world).find(({ region }) => region && regions.includes(region));

const regionsOf = (world: World, { token }: Combatant): readonly Ref[] =>
  token && zonesOf(world).some(({ region }) => region) ? world.regions(token) : [];

/** Where a member is: by the Regions that their token stands in, else where they were put, else in the first zone. */
export function zoneOf(
  world: World,
  { combatant }: Member,
  regions = regionsOf(world, combatant),
): SceneCard | undefined {
  const zones = zonesOf(world);
  const mapped = tiedZone(world, regions);
  if (mapped && mapped.region !== combatant.strayed) return mapped;
  return zones.find(({ id }) => id === combatant.zone) ?? zones[0];
}

/** Puts a member in a zone, and their token in its Region. */
export function putInZone(tx: Tx, { combatant }: Member, zone: SceneCard): void {
  const token = find(tx, combatant.token, "token");
  const mapped = tiedZone(tx, regionsOf(tx, combatant));
  const arrived = mapped?.id === zone.id;
  const spot = token && zone.region && !arrived ? tx.spotIn(token.ref, zone.region) : undefined;
  if (token && spot) patch(tx.edit(token), spot);
  patch(tx.edit(combatant), { zone: zone.id, strayed: spot || arrived ? "" : (mapped?.region ?? "") });
}

/** Where a token's drag out of some Regions and into others leads. Ground outside every Region is a zone that has none. */
export function zoneAfterDrag(
  world: World,
  member: Member,
  left: readonly Ref[],
  entered: readonly Ref[],
): SceneCard | undefined {
  const here = zoneOf(world, member, left);
  const open = zonesOf(world).filter(({ region }) => !region);
  const beside = open.find(({ id }) => bordersOf(world).some((border) => joins(border, id, here?.id ?? "")));
  return tiedZone(world, entered) ?? (here?.region ? (beside ?? open[0] ?? here) : here);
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

/** The zones that border this one, in the scene's order, each with the border's rating. */
export function bordersAround(world: World, id: string): { zone: string; name: string; rating: number }[] {
  const borders = bordersOf(world).filter(({ from, to }) => from === id || to === id);
  return zonesOf(world).flatMap(({ id: zone, name }) => {
    const border = borders.find((each) => joins(each, id, zone));
    return border ? { zone, name, rating: border.rating } : [];
  });
}
