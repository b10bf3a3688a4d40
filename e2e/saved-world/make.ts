// Plays a game on the built system and saves the world, and a rules file: `npm run build && npx tsx e2e/saved-world/make.ts`.
// The file of a released format is never made again, since it stands for the worlds that people have.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, type Page } from "@playwright/test";
import { format, resolveConfig } from "prettier";
import { startSandbox } from "../../sandbox/server/index.ts";
import { findBrowser } from "../../scripts/browser.ts";
import { BUILT_SYSTEM } from "../../scripts/paths.ts";
import { rulesFile } from "../../src/apps/house-rules/rules-file.ts";
import { PRESETS, withTrackSets } from "../../src/rules/index.ts";
import { openTab, ready } from "../table.ts";
import { playGame } from "./game.ts";
import { LATEST } from "./worlds.ts";

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const file = beside(`format-${LATEST}.json`);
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
  const rules = { ...withTrackSets(PRESETS.pulp, "wealth", "mana", "peril"), doomClock: 6, packages: true, refresh: 4 };
  fs.writeFileSync(beside(`rules-${LATEST}.json`), await format(rulesFile(rules), options));
  console.log(`Saved ${file}`);
} finally {
  await browser.close();
  await sandbox.close();
}
