import { addAspect } from "../aspects/in-play.ts";
import { attackChoices } from "../check/actions/attack.ts";
import type { Blow, Choice } from "../check/blow.ts";
import { newSubject } from "../check/check.ts";
import { refuse, type Say } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import { findPerson } from "../people/person.ts";
import { effect, type Effect } from "../rolls/effect.ts";
import { needSide, type RollBase } from "../rolls/side.ts";

/** A hit that waits on a card until its target says how they take it. */
export interface HandedHit extends Pick<Blow, "outcome" | "shifts" | "weapon" | "trade"> {
  id: string;
  /** The two sides. */
  from: string;
  to: string;
  /** What its effects are listed under. */
  row: string;
}

export interface HitCard extends RollBase {
  hits: HandedHit[];
}

export function blowOfHit(card: RollBase, { from, to, outcome, shifts, weapon, trade }: HandedHit): Blow {
  const actor = needSide(card, from);
  const subject = newSubject("target");
  return { outcome, shifts, weapon, trade, actor, target: needSide(card, to), subject, secret: actor.hidden };
}

/** The ways to take a hit. Someone who is gone or taken out absorbs nothing, so it simply lands. */
export function hitChoices(world: World, card: RollBase, hit: HandedHit, say: Say): Choice[] {
  const blow = blowOfHit(card, hit);
  const target = canAbsorb(world, card, hit) ? blow.target : { ...blow.target, who: "" };
  return attackChoices(world, { ...blow, target }, say);
}

const canAbsorb = (world: World, card: RollBase, hit: HandedHit): boolean =>
  findPerson(world, needSide(card, hit.to).who)?.takenOut === false;

export function tell(card: RollBase, row: string, effects: readonly Effect[]): void {
  card.effects.push(...effects.map((each) => ({ ...each, side: row })));
}

export function absorbHit(tx: Tx, card: HitCard, hit: HandedHit, way?: string): void {
  const choice = hitChoices(tx, card, hit, tx.say).find(({ id }) => id === (way ?? id)) ?? refuse("changed");
  card.hits = card.hits.filter(({ id }) => id !== hit.id);
  tell(card, hit.row, choice.apply(tx));
}

/** Lands the hits that have nobody left to absorb them. */
export function landStrayHits(tx: Tx, card: HitCard): void {
  for (const hit of card.hits) if (!canAbsorb(tx, card, hit)) absorbHit(tx, card, hit);
}

/** Writes the aspect that a tie brings on the scene, for the GM to name. */
export function addTwist(tx: Tx): Effect {
  const { ref, name } = addAspect(tx, "", { name: tx.say("Exchange.unnamedTwist") });
  return effect("twist", { aspect: ref, text: name, unnamed: true });
}
