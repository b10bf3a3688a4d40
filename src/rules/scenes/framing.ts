import { patch } from "../base/data.ts";
import { LIMITS } from "../base/limits.ts";
import { actorRef, CAMPAIGN, type Ref } from "../base/refs.ts";
import { refuse } from "../base/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { Aspect } from "../model/aspect.ts";
import { needCampaign, newSituation, sceneInPlay, type Situation } from "../model/situation.ts";
import { economyOf } from "../points/economies.ts";
import { dealToGm, movePoints, payOwed, sharesDealt } from "../points/purse.ts";
import { aspectsInPlay } from "../sight/in-play.ts";
import { createAspect, type NewAspect } from "./aspects.ts";
import { chargeScene } from "./costs.ts";

function resetPool(tx: Tx): void {
  const campaign = tx.edit(needCampaign(tx));
  const shares = tx.party().length;
  campaign.dealt = { economy: tx.rules.economy, shares };
  movePoints(tx, CAMPAIGN, shares * economyOf(tx).gmShare - campaign.points, { cause: "newScene" });
}

/** `afresh` is false for a scene that only writes down what was already being played. */
export function putInPlay(tx: Tx, situation: Situation, afresh = true): void {
  tx.edit(needCampaign(tx)).situation = situation.ref;
  patch(tx.edit(situation), { hadAspect: false, plays: situation.plays + 1 });
  if (afresh && economyOf(tx).resets) resetPool(tx);
  dealToGm(tx);
  payOwed(tx, CAMPAIGN);
  chargeScene(tx, situation);
}

export const createSituation = (tx: Tx, name: string): Situation => tx.create(newSituation(actorRef(tx.newId()), name));

/** The scene in play. If there is none, one begins, so that an aspect always has somewhere to go. */
export function ensureScene(tx: Tx): Situation {
  const current = sceneInPlay(tx);
  if (current) return current;
  const situation = createSituation(tx, tx.say("Scene.untitled"));
  putInPlay(tx, situation, sharesDealt(tx, needCampaign(tx)) === 0);
  return situation;
}

export function makeExplicit(tx: Tx): void {
  tx.edit(ensureScene(tx)).explicit = true;
}

/** Writes an aspect down on an actor, or with "" on the scene in play. */
export function addAspect(tx: Tx, actor: Ref, fields: NewAspect): Aspect {
  const owner = actor || ensureScene(tx).ref;
  const inPlay = aspectsInPlay(tx, { ...tx.user, gm: true }).length;
  if (inPlay >= LIMITS.aspectsInPlay) refuse("tooManyAspects", { limit: LIMITS.aspectsInPlay });
  return createAspect(tx, owner, fields);
}
