import { actorRef, CAMPAIGN } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { economyOf } from "../points/economies.ts";
import { dealToGm, movePoints, payOwed, sharesDealt } from "../points/purse.ts";
import { chargeScene } from "./costs.ts";
import { needCampaign, newSituation, sceneInPlay, type Situation } from "./situation.ts";

function resetPool(tx: Tx): void {
  const campaign = tx.edit(needCampaign(tx));
  const shares = tx.party().length;
  campaign.dealt = { economy: tx.rules.economy, shares };
  movePoints(tx, CAMPAIGN, shares * economyOf(tx).gmShare - campaign.points, { cause: "newScene" });
}

/** `afresh` is false for a scene that only writes down what was already being played. */
export function putInPlay(tx: Tx, situation: Situation, afresh = true): void {
  tx.edit(needCampaign(tx)).situation = situation.ref;
  Object.assign(tx.edit(situation), { hadAspect: false, plays: situation.plays + 1 });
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
