import type { Tx, World } from "../engine/index.ts";
import { allChoices, type Entry, membersLeft, type Person } from "../model/index.ts";
import { mobsOf } from "../options/index.ts";

export type Modifier = Pick<Entry, "label" | "value"> & Partial<Pick<Entry, "when" | "source">>;

/** A mob's +1 for each member after the first. Where a leader's rating caps teamwork, the mob's best caps this. */
export function mobBonus(world: World, person: Person): number {
  const helpers = mobsOf(world.rules).thins ? membersLeft(person) - 1 : 0;
  if (helpers === 0 || !world.rules.helpers.capByRating) return helpers;
  const best = Math.max(...allChoices(world, person).map(({ total }) => total)) - world.rules.npcOffset;
  return Math.max(0, Math.min(helpers, best));
}

/** What someone adds to every roll without being asked. */
export function automaticModifiers(tx: Tx, person: Person): Modifier[] {
  const value = mobBonus(tx, person);
  return value > 0 ? [{ label: tx.say("Modifier.mob", { count: membersLeft(person) }), value }] : [];
}
