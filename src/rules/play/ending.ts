import { CAMPAIGN } from "../base/refs.ts";
import { refuse, type Say } from "../base/refusal.ts";
import { findCard } from "../engine/card.ts";
import type { LedgerLine } from "../engine/record.ts";
import { type Change, Tx } from "../engine/tx.ts";
import type { User, World } from "../engine/world.ts";
import { aspectsOn } from "../model/aspect.ts";
import { needCampaign, sceneInPlay } from "../model/situation.ts";
import { recoverAfterScene } from "../people/harm/recovery.ts";
import { economyOf } from "../points/economies.ts";
import { payOwed } from "../points/purse.ts";
import { abandonCard } from "../rolls/life-cycle.ts";
import { removeAspect } from "../scenes/aspects.ts";
import { keepCards } from "../scenes/cards.ts";
import { castOf } from "../sight/in-play.ts";

/**
 * Boosts, fleeting status and stress clear, open cards close without effect, owed points are paid, and marked cards are
 * kept. Play that was never written down as a scene ends in the same way.
 */
export function endScene(tx: Tx): void {
  const cast = castOf(tx);
  const scene = sceneInPlay(tx);
  for (const ref of tx.openCards()) {
    const card = findCard(tx, ref);
    if (card) abandonCard(tx, card);
  }
  for (const owner of [CAMPAIGN, ...(scene ? [scene.ref] : []), ...cast.map(({ ref }) => ref)]) {
    for (const aspect of aspectsOn(tx, owner)) {
      if (aspect.kind === "boost" || (aspect.kind === "status" && aspect.fleeting)) removeAspect(tx, aspect);
    }
  }
  for (const person of cast) {
    recoverAfterScene(tx, person);
    if (person.type === "character") payOwed(tx, person.ref);
  }
  if (scene) keepCards(tx, tx.edit(scene));
  const campaign = tx.edit(needCampaign(tx));
  campaign.situation = "";
  if (economyOf(tx).resets) campaign.dealt.shares = 0;
}

/** What ending the scene would do, by doing it and keeping nothing. */
export function previewEnd(world: World, user: User, say: Say): { changes: Change[]; ledger: LedgerLine[] } {
  const tx = new Tx(world, { id: "previewOfTheEnd0", user, say, roll: () => refuse("malformed") });
  endScene(tx);
  return { changes: tx.changes(), ledger: tx.ledger };
}
