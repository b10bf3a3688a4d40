import type { Tx, World } from "../engine/index.ts";
import {
  allChoices,
  type Entry,
  findPerson,
  membersLeft,
  type Person,
  type RollBase,
  type Side,
} from "../model/index.ts";
import { mobsOf } from "../options/index.ts";
import { addEntry } from "./side.ts";

export type Modifier = Pick<Entry, "label" | "value"> & Partial<Pick<Entry, "when" | "source">>;

/**
 * A mob's +1 for each member after the first, on a trait that it has at +1 or better. Where a leader's rating caps
 * teamwork, that trait's caps this. Left out, the roll is the mob's best.
 */
export function mobBonus(world: World, person: Person, roll?: { traits: readonly unknown[]; total: number }): number {
  const { rules } = world;
  const helpers = mobsOf(rules).thins ? membersLeft(person) - 1 : 0;
  if (helpers === 0 || rules.traits.length === 0) return helpers;
  const choices = allChoices(world, person);
  const rating = (roll?.total ?? Math.max(...choices.map(({ total }) => total))) - rules.npcOffset;
  const lacking = rating < 1 || (roll?.traits.length === 0 && choices.length > 1);
  return lacking ? 0 : Math.min(helpers, rules.helpers.capByRating ? rating : helpers);
}

/** Gives a mob's side the teamwork for the traits that it has now. */
export function addTeamwork(tx: Tx, card: RollBase, { id: side, who, traits, base }: Side): void {
  const person = findPerson(tx, who);
  if (!person) return;
  card.entries = card.entries.filter(
    (each) => !(each.side === side && each.kind === "modifier" && each.source === who),
  );
  const value = mobBonus(tx, person, { traits, total: base });
  const label = tx.say("Modifier.mob", { count: membersLeft(person) });
  if (value > 0) addEntry(tx, card, { side, kind: "modifier", source: who, label, value });
}
