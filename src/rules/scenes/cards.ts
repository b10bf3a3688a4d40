import { refuse, same } from "../base/index.ts";
import type { Tx, World } from "../engine/index.ts";
import { type Aspect, aspectsOn, type KeptCard, needCampaign, type SceneCard, type Situation } from "../model/index.ts";
import { teamOf } from "../sight/index.ts";
import { chargeAspect } from "./costs.ts";
import { addAspect, ensureScene } from "./framing.ts";

export interface DealtCard extends SceneCard {
  aspects: Aspect[];
}

/** A scene's cards. The last, whose id is "", holds the aspects that sit on no other. */
export function cardsOf(world: World, scene: Situation): DealtCard[] {
  const ids = new Set(scene.cards.map(({ id }) => id));
  const all = aspectsOn(world, scene.ref);
  return [...scene.cards, { id: "", name: scene.name, zone: false, region: "" }].map((card) => ({
    ...card,
    aspects: all.filter(({ slot }) => (ids.has(slot) ? slot : "") === card.id),
  }));
}

export function addCard(tx: Tx, scene: Situation, name: string): string {
  const id = tx.newId();
  tx.edit(scene).cards.push({ id, name, zone: false, region: "" });
  return id;
}

/** Copies the cards that the GM has marked to the campaign. One that is there already is not added twice. */
export function keepCards(tx: Tx, scene: Situation): void {
  const campaign = tx.edit(needCampaign(tx));
  const marked = cardsOf(tx, scene).filter(({ id, aspects }) => scene.keep.includes(id) && aspects.length > 0);
  for (const card of marked) {
    const aspects = card.aspects.map(({ name, description, gmNote, hidden, problem, tilt, invokes, rating, scale }) => {
      // An NPC who holds a free invoke may be gone when the card comes back.
      const holders = invokes.map((holder) => (teamOf(tx, holder) === "npcs" ? "npcs" : holder));
      return { name, description, gmNote, hidden, problem, tilt, invokes: holders, rating, scale };
    });
    const copy = { name: card.name, aspects };
    if (!campaign.kept.some(({ id: _, ...other }) => same(other, copy)))
      campaign.kept.push({ id: tx.newId(), ...copy });
  }
}

export function takeKept(tx: Tx, id: string): KeptCard {
  const campaign = tx.edit(needCampaign(tx));
  const card = campaign.kept.find((each) => each.id === id) ?? refuse("gone");
  campaign.kept = campaign.kept.filter((each) => each !== card);
  return card;
}

/** Puts a kept card on the scene in play, marked to be kept again. */
export function returnCard(tx: Tx, { name, aspects }: KeptCard): void {
  const scene = ensureScene(tx);
  const slot = addCard(tx, scene, name);
  tx.edit(scene).keep.push(slot);
  for (const aspect of aspects) chargeAspect(tx, addAspect(tx, scene.ref, { ...aspect, slot }));
}
