import { say } from "../../data/words.ts";
import { emptyAspectSlots, freeStuntsLeft, type Person } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";
import { builderSwitch } from "./opening.ts";

/** The hand's line for the next empty aspect, and its button for a stunt that is still free. */
export function handBlanksView(viewer: Viewer, person: Person) {
  const { world } = viewer;
  if (person.type !== "character" || !person.player) return undefined;
  const [slot] = emptyAspectSlots(world, person, say);
  return {
    aspect: slot && {
      key: `blank ${person.ref}`,
      control: viewer.plain({ type: "pc.aspect", actor: person.ref, slot: slot.key, text: "" }),
      hint: slot.name || say("Builder.blank.aspect"),
    },
    stunt: freeStuntsLeft(world, person) > 0 && builderSwitch(person.ref, "stunts"),
  };
}
