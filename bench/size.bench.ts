// The system's script and style that a client has fetched once it is ready and showing the tracker.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { seats, tracker } from "../e2e/play.ts";
import { BUILT_SYSTEM } from "../scripts/paths.ts";
import { atTable } from "./browser.ts";
import { openExchange, openTurn, playChecks, table } from "./games.ts";
import type { Reading } from "./measure.ts";
import { saved } from "./saved.ts";

async function fetched(world, shown: string): Promise<number> {
  return atTable(world, async (site) => {
    const [gm] = await seats(site, ["gm"]);
    await expect(tracker(gm)).toContainText(shown);
    await gm.waitForLoadState("networkidle");
    const urls = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const files = new Set(
      urls.flatMap((url) => /\/systems\/fourfold\/(.+\.(?:m?js|css))(?:\?|$)/.exec(url)?.[1] ?? []),
    );
    expect([...files]).toEqual(expect.arrayContaining(["fourfold.mjs", "fourfold.css"]));
    return (
      [...files].reduce((sum, file) => sum + gzipSync(readFileSync(path.join(BUILT_SYSTEM, file))).length, 0) / 1000
    );
  });
}

export default async function measure(): Promise<Reading[]> {
  const game = table(1);
  playChecks(game, 1);
  openTurn(game);
  const exchange = table(1, "allAtOnce");
  openExchange(exchange);
  const contest = table(1);
  contest.world.do(contest.gm, { type: "contest.start" });
  const name = "Script and style loaded at start-up, gzipped";
  return [
    { name: `${name}, sample game`, value: await fetched("demo", "Wren"), budget: 100, unit: "kB" },
    { name: `${name}, in mid-encounter`, value: await fetched(saved(game), "Hero 1’s turn"), budget: 100, unit: "kB" },
    { name: `${name}, in mid-exchange`, value: await fetched(saved(exchange), "Exchange 1"), budget: 100, unit: "kB" },
    { name: `${name}, in mid-contest`, value: await fetched(saved(contest), "Contest"), budget: 100, unit: "kB" },
  ];
}
