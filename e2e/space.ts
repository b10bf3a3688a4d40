import type { Locator, Page } from "@playwright/test";
import type { PRESETS } from "../src/rules/index.ts";
import { cast } from "./cast.ts";
import { button, seats, useRules } from "./play.ts";
import { director } from "./guards/stage.ts";
import { openTable, theTable } from "./scenes.ts";
import { expect, type Table } from "./table.ts";

/** Ways to find and work the space on the Table. */

export const space = (page: Page): Locator => theTable(page).locator(".ff-space");

/** A zone's panel, or someone's face with all that is under it. */
export const part = (scope: Page | Locator, name: string): Locator =>
  ("goto" in scope ? space(scope) : scope).locator(`:is(.ff-place, .ff-figure)[aria-label="${name}"]`);

export const face = (page: Page, name: string): Locator => button(space(page), `Target ${name}`);

/** Opens someone's card, and returns it. */
export async function about(page: Page, name: string): Promise<Locator> {
  const opener = button(space(page), `About ${name}`);
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.click();
  return space(page).getByRole("group", { name: `About ${name}`, exact: true });
}

/** Starts a drag, and leaves it in the air. */
export async function pickUp(thing: Locator): Promise<void> {
  await thing.hover();
  const { mouse } = thing.page();
  const { x, y, width, height } = await thing.boundingBox();
  await mouse.down();
  await mouse.move(x + width / 2 + 8, y + height / 2 + 8, { steps: 3 });
}

export async function dropOn(place: Locator): Promise<void> {
  const { mouse } = place.page();
  const { x, y, width, height } = await place.boundingBox();
  await mouse.move(x + width / 2, y + height - 8, { steps: 3 });
  await mouse.up();
}

export const uuid = (page: Page, name: string): Promise<string> =>
  page.evaluate((wanted) => game.actors.getName(wanted).uuid, name);

/** A scene on the Table of an empty world, with Wren, Bram and these NPCs in it. */
export async function staged(table: Table, preset: keyof typeof PRESETS, npcs = ["Guard"]) {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await useRules(gm, preset);
  await gm.evaluate(`foundry.applications.instances.get("fourfold-welcome")?.close().then(() => {})`);
  await cast(gm, ["Wren", "Bram"], npcs);
  const { give } = director(gm);
  await give("scene.begin", { name: "The Docks" });
  for (const name of npcs) await give("scene.cast", { situation: "", actor: await uuid(gm, name) });
  await openTable(gm, wren);
  await expect(face(wren, "Wren")).toBeVisible();

  /** Puts them all in an encounter, and gives `first` the turn. */
  async function fight(first = "Wren"): Promise<void> {
    const encounter = await gm.evaluate<string>(
      "Combat.implementation.create({ active: true }).then(({ uuid }) => uuid)",
    );
    await give("encounter.set", { encounter, order: "popcorn" });
    const actors = await Promise.all(["Wren", "Bram", ...npcs].map((name) => uuid(gm, name)));
    await give("roster.add", { encounter, actors });
    await give("encounter.start", { encounter });
    await gm
      .locator("#combat")
      .getByRole("listitem", { name: first, exact: true })
      .locator(`[data-command*='"turn.give"']`)
      .click();
    await expect(part(wren, first)).toHaveAttribute("aria-current", "true");
  }

  /** Opens a roll of Wren's, with room for invokes. */
  async function notice(): Promise<void> {
    const traits = await gm.evaluate(() => [game.actors.getName("Wren").items.getName("Notice").id]);
    await director(wren).give("check.start", { actor: await uuid(gm, "Wren"), traits, difficulty: 2, roll: true }, 0);
  }
  return { gm, wren, give, fight, notice };
}
