import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** Leaves an issue, a face who is an NPC, and a character with an adventure, a history and a milestone to take. */
export async function playMaking(gm: Page): Promise<void> {
  const { give, get } = director(gm);
  await give("issue.add", { text: "The Baron Owns the Line", when: "current" });
  await give("idea.add", { kind: "face", text: "The Stationmaster" });
  const idea = await get(`game.actors.get("fourfoldCampaign").system.ideas[0].id`);
  await give("idea.set", { idea, tie: "Takes the Baron’s coin", text: "Keeps Two Ledgers" });
  await give("idea.make", { idea });
  const actor = await get(`game.actors.getName("Bram").uuid`);
  await give("phase.write", { actor, phase: 0, text: "I carried the circus out of Kessel." });
  await give("milestone.grant", { actors: [actor], key: "majorMilestone" });
  await give("milestone.finish", { actor });
  await get(
    `fromUuidSync("${actor}").itemTypes.aspect[0].update({ name: "Strongman Without a Circus" }).then(() => "")`,
  );
  await give("milestone.grant", { actors: [actor], key: "majorMilestone" });
}
