import { say } from "../../../data/words.ts";
import {
  aspectsOn,
  bordersAround,
  type Cell,
  cellsAround,
  layoutOf,
  sameCell,
  sceneInPlay,
  stepsBetween,
  type ZoneCell,
  zoneOf,
  zonesOf,
} from "../../../rules/index.ts";
import type { Board } from "../../encounter/board.ts";
import { zoneEditor } from "../../encounter/zone-editor.ts";
import { readLocal } from "../../state/local.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Pen } from "../pen.ts";
import { tableAspect } from "../table-aspect.ts";
import { memberFigure } from "./figure-view.ts";
import { CARRIED, carrySwitch, openSwitch } from "./state.ts";
import { zoneLandings } from "./zone-landings.ts";

/** Panels take the odd tracks of the grid, and the borders between them the even ones. */
const areaOf = ({ column, row }: Cell): string => `${2 * row + 1} / ${2 * column + 1}`;

/** Where the carried zone can go: into this one's place, or into a free cell beside it. */
function cellLandings(viewer: Viewer, cells: readonly ZoneCell[], cell: ZoneCell, name: string) {
  const zone = cells.find((each) => readLocal(CARRIED) === carrySwitch("zone", each.zone).value)?.zone;
  if (!zone || zone === cell.zone || !viewer.user.gm) return [];
  const to = ({ column, row }: Cell) => viewer.plain({ type: "zone.arrange", zone, column, row });
  const around = cellsAround(cell);
  const free = (["left", "right", "above", "below"] as const).filter(
    (side) => !cells.some((each) => sameCell(each, around[side])),
  );
  return [
    { side: "middle", label: say("Space.swap", { name }), control: to(cell) },
    ...free.map((side) => ({
      side,
      edge: true,
      label: say(`Space.beside.${side}`, { name }),
      control: to(around[side]),
    })),
  ];
}

/** The scene's zones as panels on a grid. A border between two that touch is drawn between them, and any other is named. */
export function zonePanels(board: Board, pen: Pen) {
  const { viewer } = board;
  const { world, user } = viewer;
  const scene = sceneInPlay(world);
  const cells = layoutOf(world);
  if (!scene || cells.length === 0) return undefined;
  const occupants = Map.groupBy(board.members, (member) => zoneOf(world, member)?.id);
  const landings = zoneLandings(board);
  const aspects = aspectsOn(world, scene.ref);
  const cellOf = (id: string): ZoneCell => cells.find(({ zone }) => zone === id) ?? { zone: id, column: 0, row: 0 };
  const zones = zonesOf(world)
    .map((zone) => ({ zone, cell: cellOf(zone.id), borders: bordersAround(world, zone.id) }))
    .toSorted((a, b) => a.cell.row - b.cell.row || a.cell.column - b.cell.column);
  const columns = [
    ...Map.groupBy(
      cells.toSorted((a, b) => a.column - b.column),
      ({ column }) => column,
    ).values(),
  ];
  const shareOf = (column: ZoneCell[]): number =>
    Math.max(2, ...column.map(({ zone }) => occupants.get(zone)?.length ?? 0));
  return {
    tall: cells.some(({ row }) => row > 0),
    columns: columns.map((column) => `minmax(7.5rem, ${shareOf(column)}fr)`).join(" auto "),
    panels: zones.map(({ zone, cell, borders }) => {
      const { id, name } = zone;
      const toggle = user.gm ? openSwitch(id) : undefined;
      const views = borders.map((border) => ({
        ...border,
        cell: cellOf(border.zone),
        label: say(border.rating ? "Space.barrier" : "Space.border", {
          from: name,
          to: border.name,
          count: border.rating,
        }),
      }));
      return {
        id,
        name,
        area: areaOf(cell),
        drop: { to: scene.ref, slot: id },
        aspects: aspects.filter(({ slot }) => slot === id).map((aspect) => tableAspect(viewer, aspect, pen.scope)),
        figures: (occupants.get(id) ?? []).map((member) => memberFigure(board, member, pen, true)),
        far: views.filter((border) => stepsBetween(cell, border.cell) > 1),
        gaps: views
          .filter(
            (border) =>
              stepsBetween(cell, border.cell) === 1 && border.cell.row + border.cell.column > cell.row + cell.column,
          )
          .map(({ cell: other, rating, label }) => ({
            rating,
            label,
            down: other.row > cell.row,
            area: areaOf({ column: (cell.column + other.column) / 2, row: (cell.row + other.row) / 2 }),
          })),
        toggle,
        carry: user.gm && zones.length > 1 && carrySwitch("zone", id),
        editor: toggle?.on && zoneEditor(viewer, zone),
        landing: landings.get(id),
        cells: cellLandings(viewer, cells, cell, name),
      };
    }),
  };
}
