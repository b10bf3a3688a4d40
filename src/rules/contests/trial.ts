import * as v from "valibot";
import { hiddenActors } from "../aspects/in-play.ts";
import { startCheck } from "../check/start.ts";
import { is } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import { standingModifiers } from "../people/modifiers.ts";
import { needPerson, type Person } from "../people/person.ts";
import { needChoice } from "../people/trait.ts";
import { addEntry, personSide, rollSide, setTraits, type RollBase } from "../rolls/side.ts";

/** What contests and challenges share. */

export const rollerInput = { card: is.ref, actor: is.ref, traits: v.optional(is.traits, []) };

/** A fair obstacle: two steps up the ladder from its zero. */
export const usualDifficulty = (world: World): number => world.rules.ladder.zero + 2;

export function needAble(world: World, actor: Ref): Person {
  const person = needPerson(world, actor);
  return person.takenOut ? refuse("outOfFight", { name: person.name }) : person;
}

/** Rolls for someone on a side of their own, and returns its id. */
export function rollFresh(tx: Tx, card: RollBase, person: Person, traits: readonly string[]): string {
  const side = personSide(tx, tx.newId(), person);
  setTraits(side, needChoice(tx, person, traits));
  card.sides.push(side);
  for (const modifier of standingModifiers(tx, person)) {
    addEntry(tx, card, { ...modifier, side: side.id, kind: "modifier" });
  }
  rollSide(tx, card, side);
  return side.id;
}

/** Takes sides off a card, with all that was added to them. */
export function dropSides(card: RollBase, ids: readonly string[]): void {
  card.sides = card.sides.filter(({ id }) => !ids.includes(id));
  card.entries = card.entries.filter(({ side }) => !ids.includes(side));
}

/** Creating an advantage on the way is an ordinary check. */
export function startAdvantage(tx: Tx, person: Person, traits: readonly string[]): Ref {
  return startCheck(tx, {
    person,
    traits,
    opponents: [],
    action: "advantage",
    difficulty: usualDifficulty(tx),
    roll: true,
    mode: hiddenActors(tx).has(person.ref) ? "gm" : "public",
    called: true,
  }).ref;
}
