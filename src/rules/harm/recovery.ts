import type { Tx } from "../engine/tx.ts";
import type { Person } from "../people/person.ts";
import { tracksOf } from "./track.ts";

/** Stress lasts to the end of the scene, but a PC who was taken out is back once the conflict is over. */
export function recoverAfterConflict(tx: Tx, person: Person): void {
  if (person.type === "character") tx.edit(person).takenOut = false;
}

/** What heals by itself when a scene ends. */
export function recoverAfterScene(tx: Tx, person: Person): void {
  for (const track of tracksOf(tx, person.ref, "stress")) tx.edit(track).marked = [];
  recoverAfterConflict(tx, person);
}

/** What heals or comes back when a game session begins. */
export function recoverAtSession(_tx: Tx, _person: Person): void {}
