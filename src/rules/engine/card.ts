import * as v from "valibot";
import type { Card } from "../entities.ts";
import { cardRef, type Ref } from "./refs.ts";
import { refuse } from "./refusal.ts";
import type { Tx } from "./tx.ts";
import type { User, World } from "./world.ts";

/** What every chat card has. */
export interface CardBase {
  ref: Ref;
  /** Whether the card still waits for someone. */
  open: boolean;
  /** A plain line for exports and for clients without the system. It never holds a secret. */
  summary: string;
  author: string;
  /** Ids of the users who see the card; empty for everyone. */
  whisper: string[];
  blind: boolean;
}

/** Foundry's message modes. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];
export const modeInput = v.optional(v.picklist(MODES), "public");

export function newCard(tx: Tx, summary: string, mode: Mode = "public"): CardBase {
  const gms = tx.users().flatMap((user) => (user.gm ? [user.id] : []));
  const whisper = { public: [], gm: gms, blind: gms, self: [tx.user.id] }[mode];
  return { ref: cardRef(tx.newId()), open: true, summary, author: tx.user.id, whisper, blind: mode === "blind" };
}

export const isPrivate = (card: CardBase): boolean => card.whisper.length > 0;

export function seesCard(user: User, card: CardBase): boolean {
  return !isPrivate(card) || card.whisper.includes(user.id) || (card.author === user.id && !card.blind);
}

export function findCard(world: World, ref: Ref): Card | undefined {
  const entity = world.get(ref);
  return entity && "summary" in entity ? entity : undefined;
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
