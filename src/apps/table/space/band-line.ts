import { say } from "../../../data/words.ts";
import {
  type Band,
  bandBetween,
  haveRange,
  mapDistance,
  type Member,
  metresBetween,
  type Range,
} from "../../../rules/index.ts";
import { anchorOf, bandMove } from "../../encounter/band-moves.ts";
import type { Board } from "../../encounter/board.ts";
import { rangeWords, shownRanges } from "../../encounter/range-words.ts";
import type { Pen } from "../pen.ts";
import { memberFigure } from "./figure-view.ts";
import { carriedMember, type Landing } from "./state.ts";

/** Where the carried member can be set down: at a band from whoever the line is measured from, or beside someone. */
function landingsOn(board: Board, origin: Member) {
  const { world } = board.viewer;
  const carried = carriedMember(board);
  if (!carried) return undefined;
  const { member, free } = carried;
  const landing = (other: Member | undefined, band: Band): Landing | undefined => {
    if (!other || other === member || !haveRange(world, board.fight, member, other)) return undefined;
    const { here, name, cost, control } = bandMove(board, member, other, band, free);
    return here ? undefined : { label: say("Space.bandOf", { band: name, name: other.combatant.name }), cost, control };
  };
  const anchor = member === origin ? anchorOf(board, member) : origin;
  return {
    band: (range: Range | "") => (range && range !== "beyond" ? landing(anchor, range) : undefined),
    // Only whoever the line is measured from is set down on a face. For anyone else, that would hide the band under it.
    face: (other: Member) => (member === origin ? landing(other, "close") : undefined),
  };
}

/** Everyone on a line, by their range from whoever is up. */
export function bandLine(board: Board, pen: Pen) {
  const { viewer, fight, members } = board;
  const { world } = viewer;
  const origin = board.origin ?? members.find(({ team }) => team === "pcs") ?? members[0];
  if (!origin) return undefined;
  const metres = (member: Member): number => metresBetween(world, fight, origin, member);
  const others = members.filter((member) => member !== origin).toSorted((a, b) => metres(a) - metres(b));
  const byRange = Map.groupBy(others, (other) => bandBetween(world, fight, origin, other));
  const landings = landingsOn(board, origin);
  // Those who stand on a map move there.
  const onMap = (member: Member): boolean =>
    !!member.combatant.token &&
    members.some((other) => other !== member && mapDistance(world, member, other) !== undefined);
  const figure = (member: Member) => memberFigure(board, member, pen, !onMap(member));

  return {
    label: say("Space.rangesFrom", { name: origin.combatant.name }),
    origin: figure(origin),
    bands: shownRanges(byRange).map((range) => {
      const there = byRange.get(range) ?? [];
      return {
        ...rangeWords(range),
        share: Math.max(1, there.length),
        figures: there.map((member) => ({
          ...figure(member),
          distance: range && metres(member) > 0 && say("Space.metres", { count: Math.round(metres(member)) }),
          landing: landings?.face(member),
        })),
        landing: landings?.band(range),
      };
    }),
  };
}
