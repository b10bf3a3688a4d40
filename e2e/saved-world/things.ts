import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** A locked chest, and a character's scale, groups and rated aspect, which wait for rules that use them. */
export async function playThings(gm: Page): Promise<void> {
  const { give } = director(gm);
  await give("thing.make", { thing: "container", text: "Strongbox" });
  const actor = await gm.evaluate<string>(`game.actors.getName("Strongbox").uuid`);
  await give("loot.add", { to: actor, text: "Bearer bonds" });
  await give("thing.lock", { actor, locked: true });
  await gm.evaluate(async () => {
    const bram = game.actors.getName("Bram");
    const groups = [{ key: "own", name: "Railwayman", traits: ["might"], rating: 3, toSecond: 0 }];
    await bram.update({ system: { scale: 1, groups, levels: [{ trait: "might", level: 1 }] } });
    await bram.itemTypes.aspect[0].update({ system: { rating: 8, scale: 1 } });
  });
}
