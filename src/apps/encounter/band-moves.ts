import { say } from "../../data/words.ts";
import {
  type Band,
  bandBetween,
  type Cost,
  destinationOf,
  haveRange,
  type Member,
  metresBetween,
  placeOf,
  type Rules,
  spentBy,
  strideOf,
  walkCost,
} from "../../rules/index.ts";
import type { Board } from "./board.ts";

/** What each budget calls the costs of a walk. */
const WALK_WORDS: Record<Rules["budget"], Record<Cost, string>> = {
  unlimited: { incidental: "Space.free", minor: "Space.free", major: "Space.free" },
  one: { incidental: "Space.step.one", minor: "Space.step.one", major: "Allowance.action" },
  supplemental: { incidental: "Space.free", minor: "Space.step.supplemental", major: "Allowance.action" },
  majorMinor: { incidental: "Cost.incidental", minor: "Cost.minor", major: "Cost.major" },
};

export const walkWords = ({ budget }: Rules, cost: Cost | undefined): string =>
  say(cost ? WALK_WORDS[budget][cost] : "Move.tooFar");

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
    cost: here ? say("Move.here") : walkWords(world.rules, cost),
    control: viewer.control({ type: "move.toBand", ...move }),
  };
}
