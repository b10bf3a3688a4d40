import { aspectsOn, removeAspect } from "../aspects/aspect.ts";
import { castOf } from "../aspects/in-play.ts";
import { findCard } from "../engine/card.ts";
import type { Tx } from "../engine/tx.ts";
import { recoverAfterScene } from "../harm/recovery.ts";
import { payOwed } from "../points/purse.ts";
import { needCampaign, type Situation } from "./situation.ts";

/** Boosts, fleeting status and stress clear, open cards close without effect, and owed points are paid. */
export function endScene(tx: Tx, situation: Situation): void {
  const cast = castOf(tx);
  for (const ref of tx.openCards()) {
    const card = findCard(tx, ref);
    if (card) tx.edit(card).open = false;
  }
  for (const owner of [situation, ...cast]) {
    for (const aspect of aspectsOn(tx, owner.ref)) {
      if (aspect.kind === "boost" || (aspect.kind === "status" && aspect.fleeting)) removeAspect(tx, aspect);
    }
  }
  for (const person of cast) {
    recoverAfterScene(tx, person);
    if (person.type === "character") payOwed(tx, person.ref);
  }
  tx.edit(needCampaign(tx)).situation = "";
}
