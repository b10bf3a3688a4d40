import { say } from "../../data/words.ts";
import { bandBetween, BANDS, mapDistance, type Member } from "../../rules/index.ts";
import { anchorOf, bandMove } from "../encounter/band-moves.ts";
import type { Board } from "../encounter/board.ts";
import { rangeWords, shownRanges } from "../encounter/range-words.ts";

function movesView(board: Board, member: Member) {
  const anchor = anchorOf(board, member);
  if (!anchor || !board.plays(member)) return undefined;
  if (mapDistance(board.viewer.world, member, anchor) !== undefined) return { onMap: true };
  return { from: anchor.combatant.name, bands: BANDS.map((band) => bandMove(board, member, anchor, band)) };
}

/** Everyone by their range from whoever has the turn, and that character's moves. */
export function bandsView(board: Board, member: Member) {
  const others = board.members.filter((other) => other !== member && other.able);
  const byRange = Map.groupBy(others, (other) => bandBetween(board.viewer.world, board.fight, member, other));
  return {
    bands: shownRanges(byRange).map((range) => ({
      ...rangeWords(range),
      faces: (byRange.get(range) ?? []).map((other) => board.face(other)),
    })),
    moves: movesView(board, member),
  };
}

/** The GM's way to put a member anywhere. */
export function placeAtBandView(board: Board, member: Member) {
  const anchor = anchorOf(board, member);
  if (!anchor || mapDistance(board.viewer.world, member, anchor) !== undefined) return undefined;
  return {
    label: say("Move.placeFrom", { name: anchor.combatant.name }),
    places: BANDS.map((band) => bandMove(board, member, anchor, band, true)).map(({ name, here, control }) => ({
      name,
      on: here,
      control,
    })),
  };
}
