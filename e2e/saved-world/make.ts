// Plays a game on the built system and saves the world: `npm run build && npx tsx e2e/saved-world/make.ts`.
// The file of a released format is never made again, since it stands for the worlds that people have.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { format, resolveConfig } from "prettier";
import { startSandbox } from "../../sandbox/server/index.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { BUILT_SYSTEM } from "../../scripts/paths.ts";
import { openTab, ready } from "../table.ts";
import { playGame } from "./game.ts";
import { LATEST } from "./worlds.ts";

const file = fileURLToPath(new URL(`format-${LATEST}.json`, import.meta.url));
const sandbox = await startSandbox({ system: BUILT_SYSTEM, world: "demo" });
const browser = await chromium.launch({ executablePath: findBrowser() });

async function seat(name: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(`${sandbox.url}?seat=${name}`);
  await ready(page);
  await openTab(page, "combat");
  return page;
}

try {
  const [gm, player] = [await seat("gm"), await seat("player1")];
  await gm.waitForFunction(`game.settings.get("fourfold", "referee")`);
  // The demo world's documents come straight from a pack, and an import would store every field.
  await gm.evaluate(async () => {
    for (const each of [...game.items, ...game.actors.contents.flatMap((actor) => [actor, ...actor.items])])
      await each.update({ system: _replace(each.system.toObject()) }, { diff: false });
  });
  await playGame(gm, player);
  const options = { ...(await resolveConfig(file)), filepath: file };
  fs.writeFileSync(file, await format(JSON.stringify(sandbox.snapshot()), options));
  console.log(`Saved ${file}`);
} finally {
  await browser.close();
  await sandbox.close();
}
