import { patch, type Ref } from "../base/index.ts";
import type { Tx, World } from "../engine/index.ts";
import { type Combatant, fightOf } from "../model/index.ts";
import type { Rules } from "../options/index.ts";

export type Circumstance = Pick<Combatant, "circumstance" | "altering">;

export const NO_CIRCUMSTANCE = { circumstance: 0, altering: false, declared: false };

const APPLIES_ITSELF: Record<Rules["circumstances"], boolean> = { declared: false, unlessWaived: true };

export const appliesItself = ({ rules }: World): boolean => APPLIES_ITSELF[rules.circumstances];

/** What a combatant's circumstance adds to their initiative. One that had to be declared, and was not, adds nothing. */
export const circumstanceValue = (world: World, { circumstance, declared }: Combatant): number =>
  declared || appliesItself(world) ? circumstance : 0;

/** A key under `FOURFOLD.Circumstance`, or "" for none. */
export function circumstanceKey({ circumstance, altering }: Circumstance): string {
  if (altering) return "altering";
  return ["awful", "bad", "", "good", "great"][circumstance + 2] ?? "";
}

export const turnsTables = ({ circumstance, altering }: Circumstance): boolean => altering || circumstance === 2;

/** As a round begins, each circumstance moves the Delta of its character's slot, or lapses. */
export function applyCircumstances(tx: Tx, encounter: Ref): void {
  for (const { combatant } of fightOf(tx, encounter).members) {
    const { initiative, circumstance } = combatant;
    if (initiative === null || circumstance === 0) continue;
    patch(tx.edit(combatant), { ...NO_CIRCUMSTANCE, initiative: initiative + circumstanceValue(tx, combatant) });
  }
}
