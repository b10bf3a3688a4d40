import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** Leaves a scene parked, with a folder and an aspect that has both kinds of note. No scene may be in play. */
export async function parkScene(gm: Page): Promise<void> {
  const { give, actor, item } = director(gm);
  await give("scene.begin", { name: "The Siding" });
  await give("aspect.add", { text: "Rusted Points" });
  const situation = await actor("The Siding");
  const aspect = await item(situation, "Rusted Points");
  await give("aspect.note", { aspect, text: "They have not moved in years." });
  await give("aspect.note", { aspect, text: "Someone has oiled them.", secret: true });
  await give("scene.set", { situation, folder: "Act 1" });
  await give("scene.park", { situation, staying: [] });
}
