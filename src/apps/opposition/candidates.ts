import { refOf } from "../../data/store/entity.ts";
import { castOf, find, type Person, type Ref, standsFor } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

const MOST_CANDIDATES = 60;

/** Whom the GM could name: those `chosen` already, those in the scene, and then the library. Only an open menu asks. */
export function candidatesFor({ world }: Viewer, chosen: readonly Ref[], fits: (person: Person) => boolean): Person[] {
  const library = game.actors.filter((actor) => actor.visible && actor.isOfType("npc")).slice(0, MOST_CANDIDATES);
  const stored = library.flatMap((actor) => find(world, refOf(actor), "npc") ?? []).filter(({ copyOf: of }) => !of);
  const present = castOf(world, chosen.filter(Boolean));
  const absent = stored.filter(({ ref }) => !present.some((person) => standsFor(person, ref)));
  return [...present, ...absent].filter(fits);
}
