import { fingerprint, listIn, type Ref, refuse } from "../base/index.ts";
import { allOpenCards, type Card, emit, findCard, isPrivate, type Tx, type World } from "../engine/index.ts";
import { type Decision, kindOfCard, type RollCard, type Side, type TraitChoice } from "../model/index.ts";
import { editOpen } from "../sight/index.ts";
import { addTeamwork, type Modifier } from "./modifiers.ts";
import { rescale } from "./scale.ts";
import { addEntry, setTraits } from "./side.ts";

// A roll goes from set-up to rolling, ready, settling and closed. Its state is derived, and only these steps move it on.

declare module "../engine/events.ts" {
  interface Events {
    /** Dice have fallen on a card for an actor, or with "" for a quick roll. */
    rolled: { card: Ref; who: Ref };
  }
}

interface SetUp {
  /** Left out, the side keeps the traits that it has. */
  choice?: TraitChoice | undefined;
  /** What the occasion adds, besides what the roller always does. */
  modifiers?: readonly Modifier[];
}

/** Gives one side of a draft its traits and modifiers. */
export function setUp(tx: Tx, card: RollCard, side: Side, { choice, modifiers = [] }: SetUp): void {
  if (choice) setTraits(tx, side, choice);
  if (!kindOfCard(card).unaided) addTeamwork(tx, card, side);
  for (const modifier of modifiers) addEntry(tx, card, { ...modifier, side: side.id, kind: "modifier" });
}

/** Throws a side's dice, after setting it up unless that was done before. */
export function rollFor(tx: Tx, card: RollCard, side: Side, plan?: SetUp): void {
  if (plan) setUp(tx, card, side, plan);
  side.dice.faces = tx.context.roll(side.dice, isPrivate(card) || side.hidden);
  emit(tx, "rolled", { card: card.ref, who: side.who });
  totalChanged(tx, card, side);
}

export function totalChanged(tx: Tx, card: RollCard, side: Side): void {
  rescale(tx, card, side);
  kindOfCard(card).changed?.(tx, card, side);
}

/** Stands for all that a decision rests on. The command that takes it carries the one that its user saw. */
export const revisionOf = (world: World, card: RollCard, id = ""): string =>
  fingerprint(kindOfCard(card).decision?.(world, card, id)?.basis ?? null);

/** Refuses a decision unless it is as its user saw it, ready, and theirs to take. */
export function allowDecision(tx: Tx, { basis, waitsFor, allow }: Decision, revision: string): void {
  if (revision !== fingerprint(basis)) refuse("totalsChanged");
  if (waitsFor) refuse(waitsFor);
  if (allow) allow(tx.user);
  else if (!tx.user.gm) refuse("notAllowed");
}

/** Takes one of a draft's decisions, if that is allowed. */
export function takeDecision(
  tx: Tx,
  card: RollCard,
  { id = "", revision }: { id?: string; revision: string },
  apply: () => void,
): void {
  allowDecision(tx, kindOfCard(card).decision?.(tx, card, id) ?? refuse("closed"), revision);
  apply();
}

/** Closes a card, and returns its draft. Whoever is hidden on it now stays so. */
export function closeCard<C extends Card>(tx: Tx, card: C): C {
  const draft = tx.edit(card);
  if (draft.open) editOpen(tx, draft).open = false;
  return draft;
}

export const waitingHits = (world: World, card: Card) => kindOfCard(card).waitingHits?.(world, card) ?? [];

/** The open cards that end with an encounter or a card. */
export const cardsWithin = (world: World, ref: Ref): Card[] =>
  allOpenCards(world).filter((card) => kindOfCard(card).belongsTo?.(card) === ref);

/** Closes cards that have not come to their end, and those that belong to them. No hit is dropped without the GM's word. */
export function abandonCards(tx: Tx, cards: readonly Card[]): void {
  const hits = cards.flatMap((card) => waitingHits(tx, card));
  if (hits.length > 0 && !tx.user.gm) refuse("hitsFirst");
  if (hits.length > 0)
    tx.confirm(
      "dropsHits",
      {
        hits: listIn(
          tx.say,
          hits.map((hit) => tx.say("Ending.hit", hit)),
        ),
      },
      hits,
    );
  for (const { ref } of cards) {
    const card = findCard(tx, ref);
    if (!card?.open) continue;
    kindOfCard(card).abandon?.(tx, tx.edit(card));
    closeCard(tx, card);
    abandonCards(tx, cardsWithin(tx, ref));
  }
}

export const abandonCard = (tx: Tx, card: Card): void => abandonCards(tx, [card]);

/** Refuses to spend anything on a side whose total counts for nothing. */
export function needCounting(card: RollCard, side: Side): void {
  if (kindOfCard(card).counts?.(card, side) === false) refuse("notRolled");
}
