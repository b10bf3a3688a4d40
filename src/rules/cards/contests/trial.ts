import * as v from "valibot";
import type { Ref } from "../../base/refs.ts";
import { refuse } from "../../base/refusal.ts";
import { is } from "../../base/schemas.ts";
import type { Tx } from "../../engine/tx.ts";
import type { World } from "../../engine/world.ts";
import { needPerson, type Person } from "../../model/person.ts";
import type { RollCard } from "../../model/side.ts";
import { needChoice } from "../../model/trait.ts";
import { usualDifficulty } from "../../options/options.ts";
import { rollFor } from "../../rolls/life-cycle.ts";
import { personSide } from "../../rolls/side.ts";
import { hiddenActors } from "../../sight/in-play.ts";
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
    mode: hiddenActors(tx).has(person.ref) ? "gm" : "public",
    called: true,
  }).ref;
}
