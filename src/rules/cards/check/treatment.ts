import type { Choice } from "../../actions/index.ts";
import { parentOf, type Ref } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import { type OutcomeNote, outcomeNote, sceneInPlay } from "../../model/index.ts";
import { findWound, startRecovery } from "../../people/harm/recovery.ts";
import { kindOfTrack } from "../../people/harm/track.ts";
import { isSecret } from "../../sight/index.ts";
import type { Check } from "./check.ts";

/** The ways to take an overcome's outcome in which it works. */
export const WORKS = new Set(["succeed", "style", "minorCost", "seriousCost"]);

function treat(tx: Tx, ref: Ref): OutcomeNote[] {
  const wound = findWound(tx, ref);
  if (wound?.left !== null) return [];
  startRecovery(tx, wound, wound.period !== "scene" || !!sceneInPlay(tx));
  const [text, hidden] = [wound.aspect.name, isSecret(tx, wound.aspect)];
  return [
    outcomeNote("treated", {
      who: parentOf(ref),
      aspect: ref,
      text,
      hidden,
      unnamed: !kindOfTrack(wound.slot)?.namesAspect,
    }),
  ];
}

/** An overcome that works also starts the consequence's recovery. */
export function treatmentChoices(check: Check, choices: Choice[]): Choice[] {
  if (check.action !== "overcome") return choices;
  return choices.map((choice) =>
    WORKS.has(choice.id) ? { ...choice, apply: (tx) => [...choice.apply(tx), ...treat(tx, check.treats)] } : choice,
  );
}
