import { say } from "../../data/words.ts";
import { bandBetween, BANDS, mapDistance, type Member, RANGES } from "../../rules/index.ts";
import { anchorOf, bandMove } from "../encounter/band-moves.ts";
import type { Board } from "../encounter/board.ts";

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
  const facesAt = (range: ReturnType<typeof bandBetween>) =>
    (byRange.get(range) ?? []).map((other) => board.face(other));
  return {
    bands: [
      ...RANGES.filter((range) => range !== "beyond" || byRange.has(range)).map((range) => ({
        name: say(`Range.${range}`),
        talk: say(`Talk.${range}`),
        voice: say(`Voice.${range}`),
        faces: facesAt(range),
      })),
      ...(byRange.has("")
        ? [{ name: say("Move.offMap"), talk: say("Refusal.offMap"), voice: "", faces: facesAt("") }]
        : []),
    ],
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
