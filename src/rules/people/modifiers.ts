import type { Tx } from "../engine/tx.ts";
import type { Entry } from "../rolls/side.ts";
import type { Person } from "./person.ts";

export type Modifier = Pick<Entry, "label" | "value"> & Partial<Pick<Entry, "when" | "source">>;

/** What someone adds to every roll without being asked. */
export function standingModifiers(tx: Tx, person: Person): Modifier[] {
  const helpers = person.type === "npc" ? person.members - 1 : 0;
  return helpers > 0 ? [{ label: tx.say("Modifier.mob", { count: helpers + 1 }), value: helpers }] : [];
}
