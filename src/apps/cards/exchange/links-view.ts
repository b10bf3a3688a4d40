import { say } from "../../../data/words.ts";
import {
  acting,
  type Declaration,
  type ExchangeCard,
  type ExchangeLink,
  linksOf,
  pairKey,
  type Row,
  rowsOf,
} from "../../../rules/index.ts";
import { readLocal } from "../../state/local.ts";
import { pickSwitch } from "../../state/switches.ts";
import type { Viewer } from "../../state/viewer.ts";
import { sideAvatar } from "../rolls/side-view.ts";
import { partName } from "./part-view.ts";

/** The picture's measures in pixels. The style sheet gives each name the same height. */
const WIDTH = 72;
const PITCH = 32;
const HEAD = 6;
/** More lines than this show nothing. Picking a name then shows its own. */
const MOST_LINKS = 60;

type Point = readonly [x: number, y: number];

/** An arrowhead at `tip`, coming from `tail`. */
function head([x, y]: Point, [tailX, tailY]: Point): string {
  const angle = Math.atan2(tailY - y, tailX - x);
  const wing = (turn: number): string =>
    `${(x + HEAD * Math.cos(angle + turn)).toFixed(1)} ${(y + HEAD * Math.sin(angle + turn)).toFixed(1)}`;
  return `M${x} ${y}L${wing(0.5)}L${wing(-0.5)}Z`;
}

/** A straight line across, or a bow between two names in one column. */
function arrowView(from: Point, to: Point, kind: ExchangeLink["kind"]) {
  const bend: Point = [WIDTH / 2, (from[1] + to[1]) / 2];
  return {
    kind,
    path: `M${from.join(" ")}Q${bend.join(" ")} ${to.join(" ")}`,
    heads: head(to, bend) + (kind === "oppose" ? head(from, bend) : ""),
  };
}

function linkEditView(viewer: Viewer, card: ExchangeCard, left: Row, right: Row, link: ExchangeLink | undefined) {
  const [a, b] = [left.part.id, right.part.id];
  const names = { a: partName(viewer, card, left), b: partName(viewer, card, right) };
  const ways = [
    { icon: "arrows-left-right", kind: "oppose", from: a, to: b, label: say("Exchange.link.oppose", names) },
    { icon: "arrow-right", kind: "stops", from: a, to: b, label: say("Exchange.link.stops", names) },
    {
      icon: "arrow-left",
      kind: "stops",
      from: b,
      to: a,
      label: say("Exchange.link.stops", { a: names.b, b: names.a }),
    },
    { icon: "xmark", kind: "none", from: a, to: b, label: say("Exchange.link.none", names) },
  ] as const;
  return {
    ...names,
    key: `${card.ref} link ${pairKey(a, b)}`,
    ways: ways.map(({ icon, label, ...edit }) => ({
      icon,
      label,
      on: (link?.kind ?? "none") === edit.kind && (edit.kind !== "stops" || link?.from === edit.from),
      control: viewer.plain({ type: "exchange.link", card: card.ref, ...edit }),
    })),
  };
}

/** Which of the actions that the viewer may read get in each other's way: a picture, and for the GM a row of buttons for each. */
export function linksView(
  viewer: Viewer,
  card: ExchangeCard,
  readable: readonly Declaration[],
  { revealed, editing }: { revealed: boolean; editing: boolean },
) {
  const rows = rowsOf(card, acting(card, readable));
  if (rows.length < 2) return undefined;
  const key = `${card.ref} focus`;
  const focus = rows.find(({ part }) => part.id === readLocal(key));
  const leftTeam = rows.find(({ side }) => side.pc)?.declaration.team ?? rows[0]?.declaration.team;
  const columns = [true, false].map((left) =>
    rows.filter(({ declaration }) => (declaration.team === leftTeam) === left),
  );
  const places = new Map(
    columns.flatMap((column, x) =>
      column.map(
        (row, y) => [row.part.id, { row, x, point: [x ? WIDTH - 1 : 1, (y + 0.5) * PITCH] as const }] as const,
      ),
    ),
  );
  const links = linksOf(card, readable)
    .filter(({ from, to }) => !focus || from === focus.part.id || to === focus.part.id)
    .flatMap((link) => {
      const [from, to] = [places.get(link.from), places.get(link.to)];
      return from && to ? [{ link, from, to }] : [];
    });
  if (links.length === 0 && !focus && !revealed) return undefined;
  const shown = links.slice(0, MOST_LINKS);
  const linkWith = (other: Row) => links.find(({ from, to }) => from.row === other || to.row === other)?.link;
  const edits = () =>
    focus
      ? rows
          .filter(({ side }) => side !== focus.side)
          .map((other) => linkEditView(viewer, card, focus, other, linkWith(other)))
      : shown
          .map(({ link, from, to }) => ({
            link,
            ends: [from, to].toSorted((a, b) => a.x - b.x || a.point[1] - b.point[1]),
          }))
          .toSorted((a, b) => rank(a.ends) - rank(b.ends))
          .flatMap(({ link, ends: [a, b] }) => (a && b ? [linkEditView(viewer, card, a.row, b.row, link)] : []));
  const rank = (ends: { row: Row }[]): number =>
    ends.reduce((sum, { row }) => sum * rows.length + rows.indexOf(row), 0);
  const [left, right] = columns.map((column) =>
    column.map((row) => ({
      name: partName(viewer, card, row),
      tone: !row.side.rolls ? 4 : row.side.pc ? 0 : 1,
      avatar: { ...sideAvatar(row.side), ...(!row.side.rolls && { tone: 4 }) },
      switch: pickSwitch(key, row.part.id),
    })),
  );
  return {
    left,
    right,
    width: WIDTH,
    height: PITCH * Math.max(...columns.map(({ length }) => length)),
    lines: shown.map(({ link, from, to }) => arrowView(from.point, to.point, link.kind)),
    label:
      shown
        .map(({ link, from, to }) =>
          say(`Exchange.link.${link.kind}`, { a: partName(viewer, card, from.row), b: partName(viewer, card, to.row) }),
        )
        .join("; ") || say("Exchange.noLinks"),
    cut: links.length > shown.length && say("Exchange.moreLinks", { count: links.length - shown.length }),
    edits: viewer.user.gm && (editing || focus) && edits(),
    hint: viewer.user.gm && !focus,
  };
}
