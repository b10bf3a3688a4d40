import { say } from "../../data/words.ts";
import {
  type Band,
  bandBetween,
  destinationOf,
  haveRange,
  type Member,
  metresBetween,
  placeOf,
  spentBy,
  strideOf,
  walkCost,
} from "../../rules/index.ts";
import type { Board } from "./board.ts";

/** Whom a move is measured from: the target, or else the nearest opponent. */
export function anchorOf(board: Board, mover: Member): Member | undefined {
  const { viewer, fight } = board;
  const others = board.members.filter((member) => member !== mover && haveRange(viewer.world, fight, mover, member));
  const distance = (other: Member): number => metresBetween(viewer.world, fight, mover, other);
  const opponents = others
    .filter(({ team, able }) => able && team !== mover.team)
    .toSorted((a, b) => distance(a) - distance(b));
  return others.find(({ person }) => board.targets.includes(person.ref)) ?? opponents[0] ?? others[0];
}

/** A member's move to a band from another, with its cost. A `free` one is the GM's. */
export function bandMove({ viewer, fight }: Board, member: Member, other: Member, band: Band, free = false) {
  const { world } = viewer;
  const move = { combatant: member.combatant.ref, other: other.combatant.ref, band };
  const here = band === bandBetween(world, fight, member, other);
  const name = say(`Range.${band}`);
  if (free)
    return { name, here, cost: say("Space.free"), control: viewer.plain({ type: "move.placeAtBand", ...move }) };
  const metres = Math.abs(destinationOf(world, { fight, member }, other, band) - placeOf(world, fight, member));
  const cost = walkCost(world.rules, spentBy({ fight, member }).walked + metres, strideOf(world, { fight, member }));
  return {
    name,
    here,
    cost: here ? say("Move.here") : cost ? say(`Cost.${cost}`) : say("Move.tooFar"),
    control: viewer.control({ type: "move.toBand", ...move }),
  };
}
