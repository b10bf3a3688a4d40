import { type Ref, type Say, Table, type WrittenPlace } from "../base/index.ts";
import type { Card, Listeners, Runnable, Tx, User, World } from "../engine/index.ts";
import type { RollCard, Side, Standing } from "./side.ts";
import type { Sight } from "./sight.ts";

export type Retell = (text: string, place: WrittenPlace) => string;

/** One kind of chat card. The layers below `cards` know a kind only through this. */
export interface CardKind<C extends Card = Card> {
  commands: Record<string, Runnable>;
  listeners?: Listeners;
  /** The card in one line. It is given the card as its reader may know it. */
  summary(card: C, say: Say, world: World): string;
  /** Whether that line is only a title, which tells nothing that could be a secret. */
  titled?: boolean;
  /** Takes out what a user must not read, beyond sides, entries and outcome notes. `stored` is the card as it is. */
  redact?(sight: Sight, card: C, stored: C): C;
  /** Says again, in its reader's language, the words that the rules wrote in its own fields. */
  retell?(card: C, again: Retell): C;
  /** The encounter or the card that it ends with. Left out or "", it ends with the scene. */
  belongsTo?(card: C): Ref;
  /** The hits that it has dealt, and that their targets have yet to take. */
  waitingHits?(world: World, card: C): { name: string; count: number }[];
  /** Gives back what was staked on a draft that closes without having come to its end. */
  abandon?(tx: Tx, card: C): void;
}

/** A point at which a roll's totals become an outcome. */
export interface Decision {
  /** All that it rests on. Whoever decides must have seen this. */
  basis: unknown;
  /** The key of the refusal for as long as it is not ready to be taken, and then "". */
  waitsFor: string;
  /** Refuses a user whose decision it is not. Left out, it is the GM's. */
  allow?: (user: User) => void;
}

/** An action on a card whose outcome has been taken. */
export interface TakenDeed {
  id: string;
  action: string;
  actor: Side;
  /** Whom it was against. */
  targets: Ref[];
  /** How many shifts it failed by, or 0. */
  short: number;
}

/** A kind of card with dice. */
export interface RollKind<C extends RollCard = RollCard> extends CardKind<C> {
  /** Whether its sides roll against each other, and not each for themselves. */
  opposed?: boolean;
  /** Whether a mob rolls on it without the help of its numbers. */
  unaided?: boolean;
  /** What a side rolls for, as stunts and modifiers name it. Left out, it is to overcome. */
  actionOf?(card: C, side: Side): string;
  /** Whether a side's total counts for anything, and is not there only to name someone. Left out, all do. */
  counts?(card: C, side: Side): boolean;
  /** The actors whom a side rolls against. */
  opponentsOf?(card: C, side: Side): Ref[];
  /** The actions whose outcomes have been taken so far. */
  deeds?(card: C): TakenDeed[];
  /** How a side stands against each of those that it is measured against. Hits that wait on the card are left out. */
  standings?(world: World, card: C, side: Side): Standing[];
  /** The decision with this id, while it is open. A card that has only one gives it the id "". */
  decision?(world: World, card: C, id: string): Decision | undefined;
  /** Carries a side's changed total to whatever depends on it outside the card. */
  changed?(tx: Tx, card: C, side: Side): void;
  /** Moves a draft on once no hit waits on it any more. */
  hitsTaken?(tx: Tx, card: C): void;
}

type AnyKind = CardKind & Omit<RollKind, keyof CardKind>;

export const cardKinds = new Table<AnyKind>();

export const kindOfCard = (card: Card): AnyKind => cardKinds.need(card.type);

export const actionOfSide = (card: RollCard, side: Side): string =>
  kindOfCard(card).actionOf?.(card, side) ?? "overcome";
