import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** Gives the story an entry of the GM's own, and a reworded one. The game's other commands write the rest. */
export async function editStory(gm: Page): Promise<void> {
  const { give, get } = director(gm);
  const page = `game.journal.get("fourfoldTheStory").pages.contents[0]`;
  const after = await get(`${page}.uuid`);
  const id = await get(`Object.entries(${page}.system.beats).find(([, { told }]) => told.kind === "aspect")[0]`);
  await give("story.reword", { beat: `${after}.Beat.${id}`, text: "Smoke pours back along the roof." });
  await give("story.add", { after, text: "The train leaves Kessel." });
}
