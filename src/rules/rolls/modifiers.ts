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
import { isFiller, mobsFor } from "../people/harm/fillers.ts";
import { soloBonus } from "../people/opposition/big-bad.ts";
import { addEntry } from "./side.ts";

const MOST_FROM_FILLERS = 4;

export type Modifier = Pick<Entry, "label" | "value"> & Partial<Pick<Entry, "when" | "source">>;

/**
 * A mob's +1 for each member after the first, on a trait that it has at +1 or better. Where a leader's rating caps
 * teamwork, that trait's caps this. Fillers get +1 for every two of them. Left out, the roll is the mob's best.
 */
export function mobBonus(world: World, person: Person, roll?: { traits: readonly unknown[]; total: number }): number {
  const { rules } = world;
  const filler = isFiller(world, person.ref);
  const others = mobsFor(world, person.ref).thins ? membersLeft(person) - 1 : 0;
  const helpers = filler ? Math.min(MOST_FROM_FILLERS, Math.floor(membersLeft(person) / 2)) : others;
  if (helpers === 0 || rules.traits.length === 0) return helpers;
  const choices = allChoices(world, person);
  const rating = (roll?.total ?? Math.max(...choices.map(({ total }) => total))) - rules.npcOffset;
  const lacking = rating < 1 || (roll?.traits.length === 0 && choices.length > 1);
  return lacking ? 0 : Math.min(helpers, rules.helpers.capByRating && !filler ? rating : helpers);
}

/** Gives a side a mob's teamwork, or a big bad's solo bonus, for the traits that it has now. */
export function addTeamwork(tx: Tx, card: RollBase, { id: side, who, traits, base }: Side): void {
  const person = findPerson(tx, who);
  if (!person) return;
  card.entries = card.entries.filter(
    (each) => !(each.side === side && each.kind === "modifier" && each.source === who),
  );
  const value = mobBonus(tx, person, { traits, total: base });
  const label = tx.say("Modifier.mob", { count: membersLeft(person) });
  if (value > 0) addEntry(tx, card, { side, kind: "modifier", source: who, label, value });
  const solo = soloBonus(tx, who, base);
  if (solo > 0) addEntry(tx, card, { side, kind: "modifier", source: who, label: tx.say("BigBad.solo"), value: solo });
}
