import type { Ref } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { fighterOf, type Member } from "../model/index.ts";
import type { Modifier } from "../rolls/index.ts";
import { createAspect } from "../scenes/index.ts";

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
