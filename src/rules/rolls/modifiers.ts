import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import { membersLeft, type Person } from "../model/person.ts";
import type { Entry } from "../model/side.ts";
import { allChoices } from "../model/trait.ts";
import { mobsOf } from "../options/harm-options.ts";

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
