import type { Blow, Choice } from "../check/blow.ts";
import type { Check } from "../check/check.ts";

export function treatmentChoices(_check: Check, _blow: Blow, choices: Choice[]): Choice[] {
  return choices;
}
