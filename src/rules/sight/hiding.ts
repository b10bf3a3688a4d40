import type { Ref } from "../base/refs.ts";
import { refuse } from "../base/refusal.ts";
import { type Card, type CardBase, findCard, isPrivate } from "../engine/card.ts";
import type { Tx } from "../engine/tx.ts";
import { childrenOf, controls, need, type User, type World } from "../engine/world.ts";
import type { Aspect } from "../model/aspect.ts";
import { type Member, playsMember } from "../model/fight.ts";
import type { RollBase, Side } from "../model/side.ts";

/** An open card whose sides are hidden as their combatants are now. One who has left stays as they were. */
export function withHiding<C extends RollBase>(world: World, card: C): C {
  if (!card.open) return card;
  const hidden = new Map<string, boolean>();
  for (const combatant of world.encounters().flatMap((ref) => childrenOf(world, ref, "combatant"))) {
    if (combatant.actor) hidden.set(combatant.actor, combatant.hidden || !!hidden.get(combatant.actor));
  }
  return { ...card, sides: card.sides.map((side) => ({ ...side, hidden: hidden.get(side.who) ?? side.hidden })) };
}

export const seesSide = (world: World, user: User, side: Side): boolean =>
  !side.hidden || controls(world, user, side.who);

/** The name to store where everyone can read it. */
export const publicName = (tx: Tx, { name, hidden }: Pick<Side, "name" | "hidden">): string =>
  hidden ? tx.say("Check.unseen") : name;

export const seesAspect = (user: User, aspect: Aspect): boolean => user.gm || !aspect.hidden;

/** An aspect that the user knows of. A hidden one is refused exactly like a deleted one. */
export function needAspect(tx: Tx, ref: Ref): Aspect {
  const aspect = need(tx, ref, "aspect");
  return seesAspect(tx.user, aspect) ? aspect : refuse("gone");
}

export function seesCard(user: User, card: CardBase): boolean {
  return !isPrivate(card) || card.whisper.includes(user.id) || (card.author === user.id && !card.blind);
}

/** The draft of a card that the user sees and that is still open. */
export function editOpen<C extends Card>(tx: Tx, card: C): C {
  if (!seesCard(tx.user, card)) refuse("gone");
  if (!card.open) refuse("closed");
  return tx.edit(card);
}

/** The open cards that a user sees, oldest first. */
export function openCardsFor(world: World, user: User): Card[] {
  return world.openCards().flatMap((ref) => {
    const card = findCard(world, ref);
    return card && seesCard(user, card) ? [card] : [];
  });
}

export const seesMember = (world: World, user: User, member: Member): boolean =>
  !member.combatant.hidden || playsMember(world, user, member);
