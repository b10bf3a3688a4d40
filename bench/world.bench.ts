// What a player's click costs the GM's processor in the big world, against the usual table.
import { setTimeout } from "node:timers/promises";
import { button, chip, openCheck, seats } from "../e2e/play.ts";
import { openTable } from "../e2e/scenes.ts";
import { expect, openTab, settled } from "../e2e/table.ts";
import { worldOf } from "./big-world.ts";
import { atTable, busyTime } from "./browser.ts";
import type { Reading } from "./measure.ts";

const PAIRS = 5;
/** Long enough for all that follows a click: views out of sight, and the announcer. */
const PAUSE = 500;

async function costs(big: boolean): Promise<Record<string, number>> {
  return atTable(worldOf({ big }), async (site) => {
    const [gm, player] = await seats(site, ["gm", "player1"]);
    expect(await gm.evaluate("canvas.scene.tokens.size")).toBe(big ? 200 : 10);
    const card = openCheck(player);
    const clicks = async (): Promise<void> => {
      for (let pair = 0; pair < PAIRS; pair++) {
        for (const control of [chip(card, /Length, 1\b/), button(card, /^Take back/)]) {
          await control.click();
          await settled(player);
          await setTimeout(PAUSE);
        }
      }
    };
    const cost = async (): Promise<number> => {
      site.sandbox.stats.reset();
      const time = await busyTime(gm, clicks);
      expect(site.sandbox.stats.writes).toHaveLength(PAIRS * 2);
      return time / (PAIRS * 2);
    };
    await clicks();
    const tracker = await cost();
    await openTab(gm, "chat");
    const chat = await cost();
    await openTable(gm);
    return { "the tracker": tracker, "the chat log": chat, "the Table": await cost() };
  });
}

export default async function measure(): Promise<Reading[]> {
  const [usual, big] = [await costs(false), await costs(true)];
  return Object.keys(usual).map((view) => ({
    name: `The GM's time for a click with ${view}: ${big[view].toFixed(1)} ms in the big world, against ${usual[view].toFixed(1)} ms`,
    value: big[view] / usual[view],
    budget: 1.5,
    unit: "times",
  }));
}
