import { actorRef } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { economyOf } from "../points/economies.ts";
import { needCampaign, sceneInPlay, type Situation } from "./situation.ts";

export function putInPlay(tx: Tx, situation: Situation): void {
  const current = sceneInPlay(tx);
  if (current) refuse("sceneInPlay", { name: current.name });
  tx.edit(needCampaign(tx)).situation = situation.ref;
  economyOf(tx).beginScene(tx);
}

/** The scene in play. If there is none, one begins, so that an aspect always has somewhere to go. */
export function ensureScene(tx: Tx, name = tx.say("Scene.untitled")): Situation {
  const current = sceneInPlay(tx);
  if (current) return current;
  const situation = tx.create<Situation>({
    type: "situation",
    ref: actorRef(tx.newId()),
    name,
    explicit: false,
    cards: [],
    borders: [],
  });
  putInPlay(tx, situation);
  return situation;
}

export function makeExplicit(tx: Tx): void {
  tx.edit(ensureScene(tx)).explicit = true;
}
