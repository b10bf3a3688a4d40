import * as v from "valibot";
import { is, type Ref, refuse } from "../../base/index.ts";
import type { Tx, World } from "../../engine/index.ts";
import { needChoice, needPerson, type Person, type RollCard } from "../../model/index.ts";
import { usualDifficulty } from "../../options/index.ts";
import { personSide, rollFor } from "../../rolls/index.ts";
import { isHidden } from "../../sight/index.ts";
import { startCheck } from "../check/start.ts";

/** What contests and challenges share. */

export const rollerInput = { card: is.ref, actor: is.ref, traits: v.optional(is.traits, []) };

export function needAble(world: World, actor: Ref): Person {
  const person = needPerson(world, actor);
  return person.takenOut ? refuse("outOfFight", { name: person.name }) : person;
}

/** Rolls for someone on a side of their own, and returns its id. */
export function rollFresh(tx: Tx, card: RollCard, person: Person, traits: readonly string[]): string {
  const side = personSide(tx, tx.newId(), person);
  card.sides.push(side);
  rollFor(tx, card, side, { choice: needChoice(tx, person, traits) });
  return side.id;
}

/** Creating an advantage on the way is an ordinary check. */
export function startAdvantage(tx: Tx, person: Person, traits: readonly string[]): Ref {
  return startCheck(tx, {
    person,
    traits,
    opponents: [],
    action: "advantage",
    difficulty: usualDifficulty(tx.rules),
    roll: true,
    mode: isHidden(tx, person.ref) ? "gm" : "public",
    called: true,
  }).ref;
}
