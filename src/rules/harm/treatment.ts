import type { Choice } from "../check/blow.ts";
import type { Check } from "../check/check.ts";
import { parentOf, type Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import { findPerson } from "../people/person.ts";
import { effect, type Effect } from "../rolls/effect.ts";
import { isSecret } from "../rolls/invoke.ts";
import { sceneInPlay } from "../scenes/situation.ts";
import { woundsOf, type Wound } from "./recovery.ts";

/** The ways to take an overcome's outcome in which it works. */
const WORKS = new Set(["succeed", "style", "minorCost", "seriousCost"]);

export function findWound(world: World, aspect: Ref): Wound | undefined {
  const person = findPerson(world, parentOf(aspect));
  return person && woundsOf(world, person).find((wound) => wound.aspect.ref === aspect);
}

/** Starts the wait. It is a whole period, so the one that is `underWay` does not count. */
export function startRecovery(tx: Tx, { aspect, period }: Wound, underWay: boolean): void {
  tx.edit(aspect).recovering = underWay && period !== "breakthrough" ? 2 : 1;
}

function treat(tx: Tx, ref: Ref): Effect[] {
  const wound = findWound(tx, ref);
  if (wound?.left !== null) return [];
  startRecovery(tx, wound, wound.period !== "scene" || !!sceneInPlay(tx));
  const [text, hidden] = [wound.aspect.name, isSecret(tx, wound.aspect)];
  return [
    effect("treated", { who: parentOf(ref), aspect: ref, text, hidden, unnamed: wound.slot.kind !== "condition" }),
  ];
}

/** An overcome that works also starts the consequence's recovery. */
export function treatmentChoices(check: Check, choices: Choice[]): Choice[] {
  if (check.action !== "overcome") return choices;
  return choices.map((choice) =>
    WORKS.has(choice.id) ? { ...choice, apply: (tx) => [...choice.apply(tx), ...treat(tx, check.treats)] } : choice,
  );
}
