import type { Ref } from "../base/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { fighterOf, type Member } from "../model/fight.ts";
import type { Modifier } from "../rolls/modifiers.ts";
import { createAspect } from "../scenes/aspects.ts";

const BONUS = 2;

/** The bonus to a defence roll, if the actor is in full defence. */
export function useGuard(tx: Tx, actor: Ref): Modifier[] {
  const combatant = fighterOf(tx, actor)?.member.combatant;
  if (!combatant?.guard) return [];
  const { focus } = combatant.guard;
  if (tx.rules.variants.focusedDefence) tx.edit(combatant).guard = { focus, used: true };
  return [{ label: focus ? tx.say("Modifier.focus", { focus }) : tx.say("Modifier.fullDefence"), value: BONUS }];
}

/** Ends full defence as its character's next turn begins. */
export function dropGuard(tx: Tx, { combatant, person }: Member): void {
  if (!combatant.guard) return;
  if (tx.rules.variants.focusedDefence && !combatant.guard.used) {
    createAspect(tx, person.ref, { name: tx.say("Aspect.unusedDefence"), kind: "boost", invokes: [person.ref] });
  }
  tx.edit(combatant).guard = null;
}
