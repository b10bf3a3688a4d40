import { asNumber, asText, type Data } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A grid space: row `i`, column `j`, and level `k`. */
export interface Offset {
  i: number;
  j: number;
  k?: number;
}

interface Length {
  distance: number;
  cost: number;
  spaces: number;
  diagonals: number;
  euclidean: number;
}

export interface Measurement extends Length {
  /** The running totals at each waypoint. */
  waypoints: Length[];
  segments: Length[];
}

const { GRID_TYPES, GRID_DIAGONALS } = CONST;

/** What `count` diagonal steps cost in all, in spaces. */
const DIAGONAL_COST: Record<number, (count: number) => number> = {
  [GRID_DIAGONALS.EQUIDISTANT]: (count) => count,
  [GRID_DIAGONALS.EXACT]: (count) => count * Math.SQRT2,
  [GRID_DIAGONALS.APPROXIMATE]: (count) => count * 1.5,
  [GRID_DIAGONALS.ALTERNATING_1]: (count) => Math.floor(count * 1.5),
  [GRID_DIAGONALS.ALTERNATING_2]: (count) => Math.ceil(count * 1.5),
};

/** A scene's grid: square, hexagonal or none. */
export class Grid {
  readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly diagonals: number;
  readonly columns: boolean;
  readonly even: boolean;
  readonly sizeX: number;
  readonly sizeY: number;

  constructor({ type, size, distance, units, diagonals }: Data) {
    this.type = asNumber(type, GRID_TYPES.SQUARE);
    this.size = asNumber(size, 100);
    this.distance = asNumber(distance, 1);
    this.units = asText(units);
    this.diagonals = asNumber(diagonals);
    this.columns = this.type >= GRID_TYPES.HEXODDQ;
    this.even = this.type === GRID_TYPES.HEXEVENR || this.type === GRID_TYPES.HEXEVENQ;
    const long = this.isHexagonal ? (this.size * 2) / Math.sqrt(3) : this.size;
    [this.sizeX, this.sizeY] = this.columns ? [long, this.size] : [this.size, long];
  }

  get isGridless(): boolean {
    return this.type === GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  #center({ i, j }: Offset): Point {
    if (!this.isHexagonal) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const [line, place] = this.columns ? [j, i] : [i, j];
    const along = (place + ((line % 2 === 0) === this.even ? 0.5 : 0)) * this.size;
    const across = (line * 0.75 + 0.5) * Math.max(this.sizeX, this.sizeY);
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  getOffset(point: Point | Offset): Offset {
    if ("i" in point) return { ...point };
    if (this.isGridless) return { i: Math.floor(point.y), j: Math.floor(point.x) };
    const level = point.elevation === undefined ? {} : { k: Math.floor(point.elevation / this.distance + 1e-8) };
    if (this.isSquare) return { i: Math.floor(point.y / this.size), j: Math.floor(point.x / this.size), ...level };
    const i = Math.floor(point.y / (this.sizeY * (this.columns ? 1 : 0.75)));
    const j = Math.floor(point.x / (this.sizeX * (this.columns ? 0.75 : 1)));
    const gap = (offset: Offset): number =>
      Math.hypot(this.#center(offset).x - point.x, this.#center(offset).y - point.y);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj, ...level })));
    return around.reduce((best, offset) => (gap(offset) < gap(best) ? offset : best));
  }

  getCenterPoint(place: Point | Offset): Point {
    if (!this.isGridless) return this.#center(this.getOffset(place));
    return "i" in place ? { x: place.j, y: place.i } : { ...place };
  }

  getTopLeftPoint(place: Point | Offset): Point {
    const { x, y } = this.getCenterPoint(place);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  testAdjacency(a: Point | Offset, b: Point | Offset): boolean {
    return this.measurePath([a, b]).spaces === 1;
  }

  /** The straight and the diagonal steps between two spaces. */
  #steps(from: Offset, to: Offset): [straight: number, diagonal: number] {
    const climb = from.k === undefined || to.k === undefined ? 0 : Math.abs(to.k - from.k);
    let spans = [Math.abs(to.i - from.i), Math.abs(to.j - from.j), climb];
    if (this.isHexagonal) {
      const [a, b] = [this.#center(from), this.#center(to)];
      const lines = Math.abs(this.columns ? to.j - from.j : to.i - from.i);
      const along = Math.abs(this.columns ? b.y - a.y : b.x - a.x) / this.size;
      spans = [lines + Math.max(0, Math.round(along - lines / 2)), climb, 0];
    }
    const [most = 0, middle = 0, least = 0] = spans.toSorted((a, b) => b - a);
    if (this.diagonals === GRID_DIAGONALS.ILLEGAL) return [most + middle + least, 0];
    return [most - middle, middle];
  }

  measurePath(path: (Point | Offset)[]): Measurement {
    const diagonalCost = DIAGONAL_COST[this.diagonals] ?? ((count: number) => count * 2);
    let total: Length = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const [waypoints, segments]: [Length[], Length[]] = [[], []];
    for (const [index, to] of path.entries()) {
      const from = path[index - 1];
      if (from) {
        const [a, b] = ["i" in from ? this.getCenterPoint(from) : from, "i" in to ? this.getCenterPoint(to) : to];
        const euclidean = Math.hypot(
          (Math.hypot(b.x - a.x, b.y - a.y) / this.size) * this.distance,
          (b.elevation ?? 0) - (a.elevation ?? 0),
        );
        const [straight, diagonals] = this.isGridless ? [0, 0] : this.#steps(this.getOffset(from), this.getOffset(to));
        const counted = straight + diagonalCost(total.diagonals + diagonals) - diagonalCost(total.diagonals);
        const distance = this.isGridless ? euclidean : counted * this.distance;
        const segment = { distance, cost: distance, spaces: straight + diagonals, diagonals, euclidean };
        segments.push(segment);
        const sum = (key: keyof Length): number => total[key] + segment[key];
        total = {
          distance: sum("distance"),
          cost: sum("cost"),
          spaces: sum("spaces"),
          diagonals: sum("diagonals"),
          euclidean: sum("euclidean"),
        };
      }
      waypoints.push(total);
    }
    return { ...total, waypoints, segments };
  }
}
