// What a player's click costs the GM's processor in the big world, against the usual table.
import { setTimeout } from "node:timers/promises";
import { button, seats } from "../e2e/play.ts";
import { offer, openTable, tag } from "../e2e/scenes.ts";
import { expect, openTab, settled } from "../e2e/table.ts";
import { worldOf } from "./big-world.ts";
import { atTable, busyTime } from "./browser.ts";
import type { Reading } from "./measure.ts";

const PAIRS = 5;
/** Long enough for all that follows a click: views out of sight, and the announcer. */
const PAUSE = 500;

async function costs(big: boolean): Promise<Record<string, number>> {
  return atTable(worldOf({ big }), async (site) => {
    const [gm, player] = await seats(site, ["gm", "player1"], "combat", { folded: true });
    await openTable(gm, player);
    expect(await gm.evaluate("canvas.scene.tokens.size")).toBe(big ? 200 : 10);
    const card = offer(player, "check");
    const clicks = async (): Promise<void> => {
      for (let pair = 0; pair < PAIRS; pair++) {
        for (const control of [tag(player, "An Aspect of Some Length, 1"), button(card, /^Take back/)]) {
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
    // Opening the tab draws the log, which is not a click's cost.
    await clicks();
    return { "the Table and the tracker": tracker, "the Table and the chat log": await cost() };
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
