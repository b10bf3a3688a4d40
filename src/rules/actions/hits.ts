import { byId, is, type Ref, refuse, type Say } from "../base/index.ts";
import { command, type Entity, type Tx, type World } from "../engine/index.ts";
import {
  findPerson,
  kindOfCard,
  needSide,
  newSubject,
  type OutcomeNote,
  outcomeNote,
  type RollBase,
  type RollCard,
  type Side,
} from "../model/index.ts";
import { needRollCard, sidePlayer, withStunts } from "../rolls/index.ts";
import { addAspect } from "../scenes/index.ts";
import { editOpen } from "../sight/index.ts";
import { attackChoices } from "./attack.ts";
import { hitOf } from "./hit-size.ts";
import type { ActionResult, Choice } from "./result.ts";

/** A hit that waits on a card until its target says how they take it. */
export interface HandedHit extends Pick<ActionResult, "outcome" | "shifts" | "weapon" | "trade"> {
  id: string;
  /** The two sides. */
  from: string;
  to: string;
  /** What its effects are listed under. */
  row: string;
}

export interface HitBase extends RollBase {
  hits: HandedHit[];
}

type HitCard = Extract<Entity, HitBase>;

export function resultOfHit(
  card: RollCard,
  { id, row, from, to, outcome, shifts, weapon, trade }: HandedHit,
): ActionResult {
  const actor = needSide(card, from);
  const subject = newSubject("target");
  const on = { card, at: row || id };
  return { outcome, shifts, weapon, trade, on, actor, target: needSide(card, to), subject, secret: actor.hidden };
}

/** The ways to take a hit. Someone who is gone or taken out absorbs nothing, so it simply lands. */
export function hitChoices(world: World, card: RollCard, hit: HandedHit, say: Say): Choice[] {
  const result = resultOfHit(card, hit);
  const target = canAbsorb(world, result.target) ? result.target : { ...result.target, who: "" };
  return attackChoices(world, { ...result, target }, say);
}

const canAbsorb = (world: World, { who }: Side): boolean => findPerson(world, who)?.takenOut === false;

export const handedHits = (world: World, card: HitCard) =>
  card.hits.map((hit) => ({ name: needSide(card, hit.to).name, count: hitOf(world, resultOfHit(card, hit)) }));

export function tell(card: RollBase, row: string, effects: readonly OutcomeNote[]): void {
  card.effects.push(...effects.map((each) => ({ ...each, side: row })));
}

function absorbHit(tx: Tx, card: HitCard, hit: HandedHit, way?: string): void {
  const choice = hitChoices(tx, card, hit, tx.say).find(({ id }) => id === (way ?? id)) ?? refuse("changed");
  withStunts(tx, card, hit.row || hit.id, () => {
    card.hits = card.hits.filter(({ id }) => id !== hit.id);
    tell(card, hit.row, choice.apply(tx));
  });
}

/** Lands the hits that have nobody left to absorb them. Once none waits, the card moves on. */
export function passHits(tx: Tx, card: HitCard): void {
  const sides = byId(card.sides);
  for (const hit of card.hits) if (!canAbsorb(tx, sides.get(hit.to) ?? refuse("changed"))) absorbHit(tx, card, hit);
  if (card.hits.length === 0) kindOfCard(card).hitsTaken?.(tx, card);
}

function needHit(tx: Tx, input: { card: Ref; hit: string }): { card: HitCard; hit: HandedHit } {
  const card = needRollCard(tx, input.card);
  if (!("hits" in card)) refuse("gone");
  return { card, hit: card.hits.find(({ id }) => id === input.hit) ?? refuse("closed") };
}

export const hitCommands = {
  /** Takes a hit that a card has handed over. */
  "hit.take": command({
    input: { card: is.ref, hit: is.id, way: is.line },
    who: (tx, input) => sidePlayer(tx, { card: input.card, side: needHit(tx, input).hit.to }),
    decide(tx, input) {
      const { card, hit } = needHit(tx, input);
      const draft = editOpen(tx, card);
      absorbHit(tx, draft, hit, input.way);
      passHits(tx, draft);
    },
  }),
};

/** Writes the aspect that a tie brings on the scene, for the GM to name. */
export function addTwist(tx: Tx): OutcomeNote {
  const { ref, name } = addAspect(tx, "", { name: tx.say("Exchange.unnamedTwist") });
  return outcomeNote("twist", { aspect: ref, text: name, unnamed: true });
}
