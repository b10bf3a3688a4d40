// Everything of ours that a client has fetched once it is ready and showing the tracker.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { seats, tracker } from "../e2e/play.ts";
import { BUILT_SYSTEM } from "../scripts/paths.ts";
import { atTable } from "./browser.ts";
import { openTurn, playChecks, table } from "./games.ts";
import type { Reading } from "./measure.ts";
import { saved } from "./saved.ts";

async function fetched(world, shown: string): Promise<number> {
  return atTable(world, async (site) => {
    const [gm] = await seats(site, ["gm"]);
    await expect(tracker(gm)).toContainText(shown);
    await gm.waitForLoadState("networkidle");
    const urls = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const files = new Set(urls.flatMap((url) => /\/systems\/fourfold\/([^?#]+)/.exec(url)?.[1] ?? []));
    expect([...files]).toEqual(expect.arrayContaining(["fourfold.mjs", "fourfold.css", "lang/en.json"]));
    return (
      [...files].reduce((sum, file) => sum + gzipSync(readFileSync(path.join(BUILT_SYSTEM, file))).length, 0) / 1000
    );
  });
}

export default async function measure(): Promise<Reading[]> {
  const game = table(1);
  playChecks(game, 1);
  openTurn(game);

  const name = "Everything fetched at start-up, gzipped";
  return [
    { name: `${name}, sample game`, value: await fetched("demo", "Wren"), budget: 500, unit: "kB" },
    { name: `${name}, in mid-encounter`, value: await fetched(saved(game), "Hero 1’s turn"), budget: 500, unit: "kB" },
  ];
}
