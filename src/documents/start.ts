import { ensureCampaign } from "./actor.ts";
import { startReferee } from "./submit.ts";

/** Gets the world ready for play on this client. */
export async function startWorld(): Promise<void> {
  Hooks.on("userConnected", () => void ensureCampaign());
  await ensureCampaign();
  startReferee();
}
