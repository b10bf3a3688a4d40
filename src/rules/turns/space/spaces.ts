import type { Ref } from "../../base/index.ts";
import type { World } from "../../engine/index.ts";
import { type Fight, fighterOf, type Member, type Range } from "../../model/index.ts";
import type { Rules } from "../../options/index.ts";
import { bandBetween } from "./line.ts";
import { zoneOf } from "./zones.ts";

interface Space {
  /** The range between two members, or "" where this kind of space has none. */
  range: (world: World, fight: Fight, a: Member, b: Member) => Range | "";
  /** Whether two members can touch. */
  together: (world: World, fight: Fight, a: Member, b: Member) => boolean;
  /** Whether dragging a token is charged to the turn. */
  chargesWalking: boolean;
  /** Whether dragging a token into another zone is. */
  chargesCrossing?: boolean;
  /** Whether there is a roll for moving far. */
  sprints?: boolean;
}

const SPACE_RULES: Record<Rules["space"], Space> = {
  none: { range: () => "", together: () => true, chargesWalking: false },
  bands: {
    range: bandBetween,
    together: (...pair) => ["close", ""].includes(bandBetween(...pair)),
    chargesWalking: true,
  },
  zones: {
    range: () => "",
    together: (world, _, a, b) => zoneOf(world, a)?.id === zoneOf(world, b)?.id,
    chargesWalking: false,
    chargesCrossing: true,
    sprints: true,
  },
};

export const spaceOf = (world: World): Space => SPACE_RULES[world.rules.space];

function pairOf(world: World, a: Ref, b: Ref): [World, Fight, Member, Member] | undefined {
  const fighter = b ? fighterOf(world, a) : undefined;
  const other = fighter?.fight.members.find(({ person }) => person.ref === b);
  return fighter && other && [world, fighter.fight, fighter.member, other];
}

/** The range between two actors in one running encounter, or "". */
export function rangeBetween(world: World, a: Ref, b: Ref): Range | "" {
  const pair = pairOf(world, a, b);
  return pair ? spaceOf(world).range(...pair) : "";
}

/** Whether two actors can touch. Outside an encounter they always can. */
export function areTogether(world: World, a: Ref, b: Ref): boolean {
  const pair = pairOf(world, a, b);
  return !pair || spaceOf(world).together(...pair);
}
