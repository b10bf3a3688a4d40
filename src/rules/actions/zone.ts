import { type Ref, refuse } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { fighterOf, sceneInPlay } from "../model/index.ts";
import { canBeAttacked } from "../people/opposition/obstacles.ts";
import { seenByGiver } from "../sight/index.ts";
import { areTogether } from "../turns/space/spaces.ts";

/** Everyone standing with `centre` whom the command's giver knows of. Allies count, and the attacker does not. */
export function caughtInZone(tx: Tx, attacker: Ref, centre: Ref): Ref[] {
  const { members } = (fighterOf(tx, attacker) ?? refuse("notStarted")).fight;
  tx.relyOn(sceneInPlay(tx)?.ref ?? "", "cards");
  for (const { combatant, person } of members) {
    tx.relyOn(combatant.ref, "zone", "place", "strayed", "defeated", "hidden");
    tx.relyOn(person.ref, "takenOut");
  }
  const seen = seenByGiver(tx);
  const caught = members.filter(
    ({ able, person }) =>
      able &&
      person.ref !== attacker &&
      areTogether(tx, centre, person.ref) &&
      canBeAttacked(tx, person) &&
      seen.get(person.ref),
  );
  return caught.length > 0 ? caught.map(({ person }) => person.ref) : refuse("emptyZone");
}
