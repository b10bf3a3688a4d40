import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";

/** Gives Bram a track of each kind that has terms of its own, and marks them. */
export async function playTracks(gm: Page): Promise<void> {
  const { give } = director(gm);
  const [purse, mana, winded, badge] = await gm.evaluate(async () => {
    const tracks = {
      Purse: { kind: "wealth", clears: "hand", until: "Pay day" },
      Mana: { kind: "pool", boxes: 30, clears: "session", spend: true },
      Winded: { kind: "condition", shifts: 1, times: 2, follows: "might", more: 1, hitBy: ["might"], only: true },
      Badge: { kind: "tally", startsMarked: true, rolls: "marked" },
      Hunted: { kind: "lasting" },
      Scar: { kind: "extreme", shifts: 8 },
    };
    const bram = game.actors.getName("Bram");
    const made = await bram.createEmbeddedDocuments(
      "Item",
      Object.entries(tracks).map(([name, system]) => ({ type: "track", name, system })),
    );
    return made.map(({ uuid }) => uuid);
  });
  for (const track of [purse, winded]) await give("track.mark", { track, boxes: [1], marked: true });
  await give("track.mark", { track: badge, boxes: [0], marked: false });
  await give("track.points", { track: mana, delta: -4 });
}
