import { childrenOf, type World } from "../engine/world.ts";
import type { RollBase } from "../rolls/side.ts";

/** An open card whose sides are hidden as their combatants are now. One who has left stays as they were. */
export function withHiding<C extends RollBase>(world: World, card: C): C {
  if (!card.open) return card;
  const hidden = new Map<string, boolean>();
  for (const combatant of world.encounters().flatMap((ref) => childrenOf(world, ref, "combatant"))) {
    if (combatant.actor) hidden.set(combatant.actor, combatant.hidden || !!hidden.get(combatant.actor));
  }
  return { ...card, sides: card.sides.map((side) => ({ ...side, hidden: hidden.get(side.who) ?? side.hidden })) };
}
