import { createAll, creation } from "../data/store/batch.ts";
import { say } from "../data/words.ts";
import { CAMPAIGN, idOf } from "../rules/index.ts";

/** Foundry hides a stored document that fails validation, and making another under its id would overwrite it. */
export const campaignDamaged = (): boolean => game.actors.invalidDocumentIds.has(idOf(CAMPAIGN));

/** Makes the world's one campaign if it is missing. */
export async function ensureCampaign(): Promise<void> {
  if (!game.user.isActiveGM || game.actors.has(idOf(CAMPAIGN)) || campaignDamaged()) return;
  const data = [
    { _id: idOf(CAMPAIGN), type: "campaign", name: say("Campaign.name"), img: "systems/fourfold/assets/campaign.svg" },
  ];
  await createAll([creation("Actor", data)]);
}
