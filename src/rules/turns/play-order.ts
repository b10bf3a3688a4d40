import type { Ref } from "../base/index.ts";
import type { World } from "../engine/index.ts";
import { type Encounter, fightOf, orderOf } from "../model/index.ts";

/** The ids of those whose turn has begun this round, in order. */
export const turnsTaken = ({ acted, current }: Encounter): string[] =>
  [...new Set([...acted, current])].filter(Boolean);

/** The ids of those whose turn is still to come, as far as the turn order can foresee. */
export function turnsAhead(world: World, encounter: Ref): string[] {
  const fight = fightOf(world, encounter);
  const members = orderOf(fight).foresee?.(world, fight) ?? fight.members;
  return members.filter(({ waiting, id }) => waiting && id !== fight.encounter.current).map(({ id }) => id);
}
