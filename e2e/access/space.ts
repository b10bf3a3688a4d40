import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";
import { useRules } from "../play.ts";
import { LATEST } from "../saved-world/worlds.ts";
import { openTable } from "../scenes.ts";
import type { Tour } from "./screens.ts";

const SPACE = ".ff-space";

const press = (page: Page, selector: string): Promise<void> => page.locator(selector).first().dispatchEvent("click");

/** The picture, a card that is opened from it, and the places where that card's subject can be set down. */
async function visit({ look }: Tour, page: Page, name: string, opener: string): Promise<void> {
  await page.locator(opener).first().waitFor();
  await look(page, name, SPACE);
  await press(page, opener);
  await page.locator(`${SPACE} .ff-float`).waitFor();
  await look(page, `${name}, with a card open`, `${SPACE} .ff-float`);
  await press(page, `${SPACE} .ff-float [data-local$="carried"]`);
  await page.locator(".ff-landing").first().waitFor();
  await look(page, `${name}, carrying`, `${SPACE} .ff-landing`);
  await page.keyboard.press("Escape");
}

/** The space on the Table as range bands and as zones, and then what lies over a map. */
export async function space(tour: Tour): Promise<void> {
  const { gm, player, look } = tour;
  const { give } = director(gm);
  const wren = await gm.evaluate<string>(`game.actors.getName("Wren").uuid`);
  await give("aspect.add", { to: wren, kind: "status", text: "Soaked to the Skin and Shivering" });
  await openTable(gm, player);
  for (const page of [gm, player]) await visit(tour, page, "range bands", `[data-opens="${wren}"]`);

  await useRules(gm, "fourfold", { version: LATEST, space: "zones" });
  for (const name of ["The roof", "The dining car", "The tender"]) await give("zone.add", { name });
  const [from, to] = await gm.evaluate<string[]>(
    `fromUuidSync(game.actors.get("fourfoldCampaign").system.situation).system.cards.filter(({ zone }) => zone).map(({ id }) => id)`,
  );
  await give("zone.border", { from, to, rating: 2 });
  await give("aspect.add", { slot: from, text: "Sheet Ice" });
  await visit(tour, gm, "zones", `[data-opens="${from}"]`);
  await visit(tour, player, "zones", `[data-opens="${wren}"]`);

  const { on, items } = await gm.evaluate(async () => {
    const map = await Scene.create({ name: "The train", active: false, width: 2000, height: 2000 });
    await map.createEmbeddedDocuments("Token", [
      await game.actors.getName("Wren").getTokenDocument({ x: 300, y: 300 }),
    ]);
    await map.activate();
    const { aspect, track } = fromUuidSync(game.actors.get("fourfoldCampaign").system.situation).itemTypes;
    return { on: map.uuid, items: [aspect[0], ...track].map(({ uuid }) => uuid) };
  });
  for (const [index, item] of items.entries()) await give("pin.set", { item, on, x: 1000, y: 200 + 300 * index });
  for (const page of [gm, player]) {
    await page.locator(".ff-pin").first().waitFor();
    await look(page, "the map", ".ff-map :is(.ff-pin, .ff-below)");
  }
}
