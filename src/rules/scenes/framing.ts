import { actorRef, CAMPAIGN, LIMITS, patch, type Ref, refuse } from "../base/index.ts";
import { type LogRecord, type Tx, undoable, type World } from "../engine/index.ts";
import { type Aspect, needCampaign, newSituation, sceneInPlay, type Situation } from "../model/index.ts";
import { dealToGm, economyOf, movePoints, payOwed, sharesDealt, sharesDue } from "../points/index.ts";
import { aspectsInPlay } from "../sight/index.ts";
import { createAspect, type NewAspect } from "./aspects.ts";
import { chargeScene } from "./costs.ts";

function resetPool(tx: Tx): void {
  tx.relyOn(CAMPAIGN, "points");
  const campaign = tx.edit(needCampaign(tx));
  const shares = sharesDue(tx, campaign);
  campaign.dealt = { economy: tx.rules.economy, shares };
  movePoints(tx, CAMPAIGN, shares * economyOf(tx).gmShare - campaign.points, { cause: "newScene" });
}

/** `afresh` is false for a scene that only writes down what was already being played. */
export function putInPlay(tx: Tx, situation: Situation, afresh = true): void {
  tx.edit(needCampaign(tx)).situation = situation.ref;
  patch(tx.edit(situation), { hadAspect: false, plays: situation.plays + 1 });
  if (afresh && economyOf(tx).resets) resetPool(tx);
  dealToGm(tx);
  tx.edit(needCampaign(tx)).saved = needCampaign(tx).owed;
  payOwed(tx, CAMPAIGN);
  chargeScene(tx, situation);
}

export const createSituation = (tx: Tx, name: string): Situation => tx.create(newSituation(actorRef(tx.newId()), name));

/** The scene in play. If there is none, one begins, so that an aspect always has somewhere to go. */
export function ensureScene(tx: Tx): Situation {
  const current = sceneInPlay(tx);
  if (current) return current;
  const situation = patch(createSituation(tx, tx.say("Scene.untitled")), { impromptu: true });
  tx.relyOn(CAMPAIGN, "dealt");
  putInPlay(tx, situation, sharesDealt(tx, needCampaign(tx)) === 0);
  return situation;
}

export function makeExplicit(tx: Tx): void {
  const scene = ensureScene(tx);
  tx.relyOn(scene.ref, "explicit");
  tx.edit(scene).explicit = true;
}

/** How many more aspects a command may write before it must count those in play again. */
const room = new WeakMap<Tx, number>();

/** Writes an aspect down on an actor, or with "" on the scene in play. */
export function addAspect(tx: Tx, actor: Ref, fields: NewAspect): Aspect {
  const owner = actor || ensureScene(tx).ref;
  const left = room.get(tx) || LIMITS.aspectsInPlay - aspectsInPlay(tx).length;
  if (left <= 0) refuse("tooManyAspects", { limit: LIMITS.aspectsInPlay });
  room.set(tx, left - 1);
  return createAspect(tx, owner, fields);
}

/** The commands since the scene in play began, newest first, as far back as the log reaches. */
export function sceneRecords(world: World): LogRecord[] {
  const records = undoable(world);
  const edge = records.findIndex(({ type }) =>
    ["scene.end", "scene.play", "scene.begin", "scene.park", "scene.cut"].includes(type),
  );
  return edge < 0 ? records : records.slice(0, edge);
}
