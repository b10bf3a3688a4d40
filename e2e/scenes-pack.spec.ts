import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { button, seats } from "./play.ts";
import { card, openTable } from "./scenes.ts";
import { expect, openTab, test } from "./table.ts";

const system = join(tmpdir(), `fourfold-pack-${process.pid}`);

/** The built system, with a compendium such as a GM would keep situations in. */
test.beforeAll(async () => {
  await cp(process.env.SYSTEM_DIR ?? new URL("../dist/fourfold", import.meta.url), system, { recursive: true });
  const [_id, item] = ["lighthouse000000", "spiralStairs0000"];
  const items = [{ _id: item, _key: `!actors.items!${_id}.${item}`, type: "aspect", name: "Spiral Stairs" }];
  const situation = { _id, _key: `!actors!${_id}`, type: "situation", name: "The Lighthouse", items };
  await mkdir(join(system, "source"));
  await writeFile(join(system, "source", "situation.json"), JSON.stringify(situation));
  await compilePack(join(system, "source"), join(system, "packs", "shelf"));
  const manifest = JSON.parse(await readFile(join(system, "system.json"), "utf8"));
  manifest.packs.push({ ...manifest.packs[0], name: "shelf", label: "Shelf", path: "packs/shelf", type: "Actor" });
  await writeFile(join(system, "system.json"), JSON.stringify(manifest));
});

test.afterAll(() => rm(system, { recursive: true }));

test.use({ sandboxOptions: { system } });

test("a situation in a compendium is put in play from its sheet", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await openTable(wren);
  await button(await openTab(gm, "compendium"), /Shelf/).click();
  await button(gm, "The Lighthouse").click();
  await expect(card(gm.locator(".fourfold-window"), "The scene")).toContainText("Spiral Stairs");
  await button(gm, "Put in play").click();
  await expect(card(wren, "The scene")).toContainText("Spiral Stairs");
});
