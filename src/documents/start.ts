import { migrate } from "../data/migrations.ts";
import { whyClosed } from "../data/settings.ts";
import { explainReload } from "../data/store/connection.ts";
import { explain, notify, say } from "../data/words.ts";
import { mayReferee } from "../referee/foundry-link.ts";
import { campaignDamaged, ensureCampaign } from "./campaign.ts";
import { showWhoIsOut } from "./defeated.ts";
import { ensureStory } from "./story.ts";
import { startReferee } from "./submit.ts";

let notice: foundry.applications.ui.Notifications.Notification | undefined;
let opened = false;

/** Starts play once the world is stored in our format. Until then nothing is written, and everyone is told why. */
async function openWorld(): Promise<void> {
  const closed = whyClosed() ?? (campaignDamaged() ? { key: "campaignDamaged", data: {} } : undefined);
  notice?.remove();
  notice = undefined;
  if (closed) {
    notice = ui.notifications.warn(foundry.utils.escapeHTML(explain(closed)), { permanent: true, console: false });
  } else if (!opened) {
    opened = true;
    // Play can begin as soon as there is a campaign, and its first command is told in the story.
    await startReferee(ensureStory().then(ensureCampaign));
    if (game.user.isActiveGM && !mayReferee(game.user)) notify("warn", say("Saving.mayNotReferee"), true);
    await showWhoIsOut();
  }
}

/** The active GM's duties, which can fall to another GM at any time. */
async function takeCharge(): Promise<void> {
  await migrate();
  if (!whyClosed()) await ensureCampaign();
  await ensureStory();
}

/** Gets the world ready for play on this client. */
export async function startWorld(): Promise<void> {
  explainReload();
  Hooks.on("fourfold.formatChanged", () => void openWorld());
  let inCharge = game.user.isActiveGM;
  Hooks.on("userConnected", () => {
    if (game.user.isActiveGM && !inCharge) void takeCharge();
    inCharge = game.user.isActiveGM;
  });
  // A compendium that was locked during a migration catches up when it is unlocked.
  Hooks.on("updateSetting", ({ key }) => key === "core.compendiumConfiguration" && void migrate());
  await openWorld();
  await migrate();
}
