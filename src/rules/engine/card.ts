import * as v from "valibot";
import { attempt, cardRef, mapDefined, type Ref } from "../base/index.ts";
import { ANY_CARD } from "./dependants.ts";
import type { Entity, EntityOf } from "./entities.ts";
import type { Tx } from "./tx.ts";
import { find, type World } from "./world.ts";

/** What every chat card has. */
export interface CardBase {
  ref: Ref;
  /** Whether the card still waits for someone. */
  open: boolean;
  /** Whether it is set aside with its scene. It stays open, but is not among the world's open cards. */
  parked: boolean;
  /** A plain line for exports and for clients without the system. It never holds a secret, and is written after each command. */
  summary: string;
  author: string;
  /** Ids of the users who see the card; empty for everyone. */
  whisper: string[];
  blind: boolean;
}

export type Card = Extract<Entity, CardBase>;

/** Foundry's message modes. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];
export const modeInput = v.optional(v.picklist(MODES), "public");

export function newCard(tx: Tx, mode: Mode = "public"): CardBase {
  const gms = tx.users().flatMap((user) => (user.gm ? user.id : []));
  const whisper = { public: [], gm: gms, blind: gms, self: [tx.user.id] }[mode];
  return {
    ref: cardRef(tx.newId()),
    open: true,
    parked: false,
    summary: "",
    author: tx.user.id,
    whisper,
    blind: mode === "blind",
  };
}

/** Whether a card is among the world's open cards. */
export const isPlayable = (card: Pick<CardBase, "open" | "parked"> | undefined): boolean =>
  !!card?.open && !card.parked;

export const isPrivate = (card: CardBase): boolean => card.whisper.length > 0;

export function findCard(world: World, ref: Ref): Card | undefined {
  const entity = world.get(ref);
  return entity && "summary" in entity ? entity : undefined;
}

export function allOpenCards(world: World): Card[] {
  world.relyOn?.(ANY_CARD, "open");
  return mapDefined(world.openCards(), (ref) => findCard(world, ref));
}

/**
 * The open cards that fit, newest first. `fits` gets each as it is stored, so that a pile of others is never redacted,
 * and how many newer ones this world shows that fit.
 */
export function openCardsWhere(world: World, fits: (stored: Card, newer: number) => boolean): Card[] {
  const truth = world.truth ?? world;
  const cards: Card[] = [];
  for (const ref of truth.openCards().toReversed()) {
    const stored = findCard(truth, ref);
    let wanted = !!stored;
    // A damaged card cannot be judged, and is left to say so itself.
    if (stored) attempt(() => (wanted = fits(stored, cards.length)));
    const card = wanted && findCard(world, ref);
    if (card) cards.push(card);
  }
  return cards;
}

/** The open cards of some kinds, oldest first. */
export const openCardsOf = <T extends Card["type"]>(world: World, ...types: T[]): EntityOf<T>[] =>
  mapDefined(world.openCards(...types), (ref) => find(world, ref, ...types));
