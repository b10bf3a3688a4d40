import { director } from "../guards/stage.ts";
import { useRules } from "../play.ts";
import { LATEST } from "../saved-world/worlds.ts";
import type { Tour } from "./screens.ts";

const [TABLE, BUILDER] = ["#fourfold-table .fourfold", "#fourfold-builder .fourfold"];

/** Making the game, and each page of the builder. */
export async function making({ gm, player, look }: Tour): Promise<void> {
  const { give, get } = director(gm);
  const actor = await get(`game.actors.find(({ name }) => name.startsWith("Wren")).uuid`);
  await useRules(gm, "core", { version: LATEST });
  await give("person.complete", { actors: [actor] });
  await give("game.gather", { on: true });
  await give("issue.add", { text: "The Baron Owns the Line", when: "impending" });
  await give("idea.add", { kind: "face", text: "The Signalman" });
  await gm.locator(".ff-game-line .ff-avatar").first().waitFor();
  await look(gm, "making the game", TABLE);

  const pages = async (name: string): Promise<void> => {
    const tabs = player.locator(".ff-builder-tabs > button");
    await tabs.first().waitFor();
    for (const [index, tab] of (await tabs.all()).entries()) {
      await tab.dispatchEvent("click");
      await tab.and(player.locator("[aria-pressed=true]")).waitFor();
      await look(player, `${name} ${index + 1}`, BUILDER);
    }
  };
  await give("game.gather", { on: false });
  await give("milestone.grant", { actors: [actor], key: "majorMilestone" });
  await player.locator(`#fourfold-table [data-local="fourfold builder"]`).first().dispatchEvent("click");
  await pages("a milestone, page");
  await give("milestone.finish", { actor });
  await player.locator(`[data-key="tab concept"]`).waitFor();
  await pages("the builder, page");
}
