import { say } from "../../data/words.ts";
import {
  bandBetween,
  BANDS,
  destinationOf,
  haveRange,
  mapDistance,
  type Member,
  metresBetween,
  placeOf,
  RANGES,
  spentBy,
  walkCost,
} from "../../rules/index.ts";
import type { Board } from "./board.ts";

/** Whom a move is measured from: the target, or else the nearest opponent. */
function anchorOf(board: Board, mover: Member): Member | undefined {
  const { viewer, fight } = board;
  const others = board.members.filter((member) => member !== mover && haveRange(viewer.world, fight, mover, member));
  const distance = (other: Member): number => metresBetween(viewer.world, fight, mover, other);
  const opponents = others
    .filter(({ team, able }) => able && team !== mover.team)
    .toSorted((a, b) => distance(a) - distance(b));
  return others.find(({ person }) => board.targets.includes(person.ref)) ?? opponents[0] ?? others[0];
}

function movesView(board: Board, member: Member) {
  const { viewer, fight } = board;
  const { world } = viewer;
  const anchor = anchorOf(board, member);
  if (!anchor || !board.plays(member)) return undefined;
  if (mapDistance(world, member, anchor) !== undefined) return { onMap: true };
  const { walked } = spentBy({ fight, member });
  const here = bandBetween(world, fight, member, anchor);
  return {
    from: anchor.combatant.name,
    bands: BANDS.map((band) => {
      const metres = Math.abs(destinationOf(world, { fight, member }, anchor, band) - placeOf(world, fight, member));
      const cost = walkCost(world.rules, walked + metres);
      return {
        name: say(`Range.${band}`),
        cost: band === here ? say("Move.here") : cost ? say(`Cost.${cost}`) : say("Move.tooFar"),
        here: band === here,
        control: viewer.control({
          type: "move.toBand",
          combatant: member.combatant.ref,
          other: anchor.combatant.ref,
          band,
        }),
      };
    }),
  };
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
  const base = { type: "move.placeAtBand", combatant: member.combatant.ref, other: anchor.combatant.ref } as const;
  const here = bandBetween(board.viewer.world, board.fight, member, anchor);
  return {
    label: say("Move.placeFrom", { name: anchor.combatant.name }),
    places: BANDS.map((band) => ({
      name: say(`Range.${band}`),
      on: band === here,
      control: board.viewer.plain({ ...base, band }),
    })),
  };
}
