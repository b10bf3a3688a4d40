import { sum } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { type Border, sceneInPlay, type ZoneCell } from "../../model/index.ts";
import { bordersOf, zonesOf } from "./zones.ts";

/** A map of zones grows sideways up to this many columns, and then downward. */
const MOST_COLUMNS = 5;

export interface Cell {
  column: number;
  row: number;
}

export const sameCell = (a: Cell, b: Cell): boolean => a.column === b.column && a.row === b.row;
export const stepsBetween = (a: Cell, b: Cell): number => Math.abs(a.column - b.column) + Math.abs(a.row - b.row);

/** The four cells around one, in the order in which a layout prefers them. */
export const cellsAround = ({ column, row }: Cell) => ({
  right: { column: column + 1, row },
  left: { column: column - 1, row },
  below: { column, row: row + 1 },
  above: { column, row: row - 1 },
});

/** The free cell that touches most of a zone's neighbours, and then lies closest to them. */
function bestCell(placed: readonly ZoneCell[], neighbours: readonly Cell[]): Cell {
  const columns = new Set(placed.map(({ column }) => column));
  const fits = (cell: Cell): boolean =>
    (columns.has(cell.column) || columns.size < MOST_COLUMNS) && !placed.some((other) => sameCell(other, cell));
  const rows = new Set(placed.map(({ row }) => row));
  const rated = placed
    .toReversed()
    .flatMap((cell) => Object.values(cellsAround(cell)))
    .filter(fits)
    .map((cell) => {
      const steps = neighbours.map((other) => stepsBetween(other, cell));
      return {
        cell,
        touching: steps.filter((each) => each === 1).length,
        steps: sum(steps),
        tall: Number(!rows.has(cell.row)),
      };
    });
  const [best] = rated.toSorted((a, b) => b.touching - a.touching || a.tall - b.tall || a.steps - b.steps);
  return best?.cell ?? { column: 0, row: 0 };
}

/** Counts from 0, and leaves out rows and columns that are empty. */
export function closeUp(cells: readonly ZoneCell[]): ZoneCell[] {
  const used = (axis: keyof Cell): number[] => [...new Set(cells.map((cell) => cell[axis]))].toSorted((a, b) => a - b);
  const [columns, rows] = [used("column"), used("row")];
  return cells.map(({ zone, column, row }) => ({ zone, column: columns.indexOf(column), row: rows.indexOf(row) }));
}

/** A cell for each zone: the one that the GM chose, or else one beside the zones that it borders. */
export function layOut(zones: readonly string[], borders: readonly Border[], chosen: readonly ZoneCell[]): ZoneCell[] {
  const placed = closeUp(chosen.filter(({ zone }) => zones.includes(zone)));
  const waiting = new Set(zones.filter((id) => !placed.some(({ zone }) => zone === id)));
  const beside = new Set(borders.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  const neighboursOf = (id: string) => placed.filter(({ zone }) => beside.has(`${id} ${zone}`));
  while (waiting.size > 0) {
    const [first = ""] = waiting;
    const zone = [...waiting].find((id) => neighboursOf(id).length > 0) ?? first;
    waiting.delete(zone);
    placed.push({ zone, ...bestCell(placed, neighboursOf(zone)) });
  }
  return closeUp(placed);
}

export const layoutOf = (world: World): ZoneCell[] =>
  layOut(
    zonesOf(world).map(({ id }) => id),
    bordersOf(world),
    sceneInPlay(world)?.layout ?? [],
  );
