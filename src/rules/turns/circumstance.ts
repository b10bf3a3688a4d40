import { patch, type Ref } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { type Combatant, fightOf } from "../model/index.ts";

export type Circumstance = Pick<Combatant, "circumstance" | "altering">;

export const NO_CIRCUMSTANCE: Circumstance = { circumstance: 0, altering: false };
/** A key under `FOURFOLD.Circumstance`, or "" for none. */
export function circumstanceKey({ circumstance, altering }: Circumstance): string {
  if (altering) return "altering";
  return ["awful", "bad", "", "good", "great"][circumstance + 2] ?? "";
}

export const turnsTables = ({ circumstance, altering }: Circumstance): boolean => altering || circumstance === 2;

/** As a round begins, each circumstance moves the Delta of its character's slot. */
export function applyCircumstances(tx: Tx, encounter: Ref): void {
  for (const { combatant } of fightOf(tx, encounter).members) {
    const { initiative, circumstance } = combatant;
    if (initiative === null || circumstance === 0) continue;
    patch(tx.edit(combatant), { ...NO_CIRCUMSTANCE, initiative: initiative + circumstance });
  }
}
