import { metresPerUnit, type Ref, type Spot } from "../../rules/index.ts";
import { refOf } from "./entity.ts";
import { isToken } from "./guards.ts";
import { documentAt } from "./lookup.ts";

type Token = TokenDocument.Implementation;
type Grid = Scene.Implementation["grid"];
interface Point {
  x: number;
  y: number;
}

function tokenAt(ref: Ref): Token | undefined {
  const document: unknown = documentAt(ref);
  return isToken(document) ? document : undefined;
}

/** A distance in a map's own unit, in metres. */
export const toMetres = (grid: Grid, distance: number): number => distance * metresPerUnit(grid.units, grid.distance);

/** Where a token is stored to be. Its own `x` and `y` lag while it is animated. It stands as tall as it is narrow. */
function boxOf(token: Token, grid: Grid) {
  const { x, y, elevation, width, height } = token._source;
  const size = token.getSize({ width, height });
  const spaces = grid.isHexagonal ? token.getOccupiedGridSpaceOffsets({ x, y, width, height }) : [];
  return {
    across: { from: x, to: x + size.width },
    down: { from: y, to: y + size.height },
    up: { from: elevation, to: elevation + Math.min(width, height) * grid.distance },
    hexes: spaces.map(({ i, j }) => grid.getCenterPoint({ i, j })),
  };
}

type Span = ReturnType<typeof boxOf>["up"];

/** The clear space between two spans: 0 if they touch, less if they overlap. */
const gap = (a: Span, b: Span): number => Math.max(a.from - b.to, b.from - a.to);

/** The middles of the two spans' nearest spaces, where a space is `space` long. */
function nearest(a: Span, b: Span, space: number): [number, number] {
  const clamp = (value: number, { from, to }: Span): number => {
    const inset = Math.min(space, to - from) / 2;
    return Math.min(Math.max(value, from + inset), to - inset);
  };
  const first = clamp(clamp(a.from, b), a);
  return [first, clamp(first, b)];
}

function nearestHexes(ours: Point[], theirs: Point[]): [Point, Point] | undefined {
  const apart = ([a, b]: [Point, Point]): number => Math.hypot(a.x - b.x, a.y - b.y);
  const pairs = ours.flatMap((a) => theirs.map((b): [Point, Point] => [a, b]));
  return pairs.toSorted((a, b) => apart(a) - apart(b))[0];
}

/** Metres between two tokens' nearest spaces by the grid's own rule, or 0 if they touch, even at a corner. */
export function tokenDistance(ref: Ref, otherRef: Ref): number | undefined {
  const [token, other] = [tokenAt(ref), tokenAt(otherRef)];
  if (!token?.parent || token.parent !== other?.parent) return undefined;
  const { grid } = token.parent;
  const [a, b] = [boxOf(token, grid), boxOf(other, grid)];
  const [[ax, bx], [ay, by]] = [nearest(a.across, b.across, grid.size), nearest(a.down, b.down, grid.size)];
  const [az, bz] = nearest(a.up, b.up, grid.distance);
  const hexes = nearestHexes(a.hexes, b.hexes);
  const [from, to] = hexes ?? [
    { x: ax, y: ay },
    { x: bx, y: by },
  ];
  const beside = hexes
    ? grid.measurePath(hexes, {}).spaces <= 1
    : gap(a.across, b.across) <= 1 && gap(a.down, b.down) <= 1;
  if (beside && gap(a.up, b.up) <= 0) return 0;
  return toMetres(
    grid,
    grid.measurePath(
      [
        { ...from, elevation: az },
        { ...to, elevation: bz },
      ],
      {},
    ).distance,
  );
}

export const tokenRegions = (ref: Ref): Ref[] => [...(tokenAt(ref)?.regions ?? [])].map(refOf);

/** Foundry fills in the token's own size and shape, which the installed types ask for. */
interface Placeable {
  testInsideRegion(region: RegionDocument.Implementation, spot?: Spot): boolean;
}

const wouldStandIn = (token: Placeable, region: RegionDocument.Implementation, spot: Spot): boolean =>
  token.testInsideRegion(region, spot);

/** The Regions that a token would stand in at some place. */
export function regionsAt(token: Token, spot: Spot): Ref[] {
  const regions = token.parent?.regions.contents ?? [];
  return regions.filter((region) => wouldStandIn(token, region, spot)).map(refOf);
}

/** The nearest place in a Region that is whole spaces away from a token, and free of others if any is. */
export function spotInRegion(ref: Ref, regionRef: Ref): Spot | undefined {
  const token = tokenAt(ref);
  const region = token?.parent?.regions.find((each) => refOf(each) === regionRef);
  if (!token?.parent || !region) return undefined;
  const { x, y } = token._source;
  const { size } = token.parent.grid;
  const { bottom, top } = region.elevation;
  const elevation = Math.min(Math.max(token._source.elevation, bottom ?? -Infinity), top ?? Infinity);
  const steps = (own: number, from: number, length: number): number[] =>
    Array.from(
      { length: Math.ceil(length / size) + 2 },
      (_, step) => own + (Math.floor((from - own) / size) + step) * size,
    );
  const { bounds } = region;
  const away = (spot: Point): number => Math.hypot(spot.x - x, spot.y - y);
  const spots = steps(x, bounds.x, bounds.width)
    .flatMap((across) => steps(y, bounds.y, bounds.height).map((down) => ({ x: across, y: down, elevation })))
    .toSorted((a, b) => away(a) - away(b));
  const taken = new Set(
    token.parent.tokens.filter((other) => !other.hidden).map(({ _source }) => `${_source.x} ${_source.y}`),
  );
  const inside = (spot: Spot): boolean => wouldStandIn(token, region, spot);
  return spots.find((spot) => !taken.has(`${spot.x} ${spot.y}`) && inside(spot)) ?? spots.find(inside);
}
