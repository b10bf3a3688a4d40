// Everything of ours that a client has fetched once it is ready and showing the tracker.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { seats, tracker } from "../e2e/play.ts";
import { openTab, ready } from "../e2e/table.ts";
import { stringsOf } from "../scripts/build/lang.ts";
import { BUILT_SYSTEM, ROOT } from "../scripts/paths.ts";
import { atTable } from "./browser.ts";
import { openTurn, playChecks, table } from "./games.ts";
import type { Reading } from "./measure.ts";
import { saved } from "./saved.ts";

const zipped = (file: string): number => gzipSync(readFileSync(path.join(BUILT_SYSTEM, file))).length;

async function fetched(world, shown: string, lang = "en"): Promise<number> {
  return atTable(world, async (site) => {
    const [gm] = await seats(site, ["gm"]);
    if (lang !== "en") {
      await gm.goto(`${site.sandbox.url}?seat=gm&lang=${lang}`);
      await ready(gm);
      await openTab(gm, "combat");
    }
    await expect(tracker(gm)).toContainText(shown);
    // Whatever is on screen, count the type that any text in this language could need.
    const letters = [...new Set([...stringsOf(ROOT, lang).values()].join(""))].join("");
    await gm.evaluate(
      (text) =>
        Promise.all(["", "italic"].map((style) => document.fonts.load(`${style} 1em Fraunces`, text))).then(() => {}),
      letters,
    );
    await gm.waitForLoadState("networkidle");
    const urls = await gm.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const files = new Set(urls.flatMap((url) => /\/systems\/fourfold\/([^?#]+)/.exec(url)?.[1] ?? []));
    expect([...files]).toEqual(
      expect.arrayContaining(["fourfold.mjs", "fourfold.css", "lang/en.json", `lang/${lang}.json`]),
    );

    return [...files].reduce((sum, file) => sum + zipped(file), 0) / 1000;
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
    // Foundry loads English under any other language. Polish is the largest, since it also needs more letters.
    {
      name: `${name}, in mid-encounter in Polish`,
      value: await fetched(saved(game), "Hero 1", "pl"),
      budget: 500,
      unit: "kB",
    },
  ];
}
