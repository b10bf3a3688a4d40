import { CAMPAIGN, refuse, type Say } from "../base/index.ts";
import { type Change, findCard, type LedgerLine, Tx, type User, type World } from "../engine/index.ts";
import { aspectsOn, needCampaign, sceneInPlay } from "../model/index.ts";
import { recoverAfterScene } from "../people/harm/recovery.ts";
import { economyOf, payOwed } from "../points/index.ts";
import { abandonCard } from "../rolls/index.ts";
import { keepCards, removeAspect } from "../scenes/index.ts";
import { castOf } from "../sight/index.ts";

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
