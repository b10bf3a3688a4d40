import type { Locator, Page } from "@playwright/test";
import { button } from "./play.ts";
import { expect, openTab, SEATS } from "./table.ts";

/** Ways to make people and work their sheets. */

export const windowOf = (page: Page, title: string): Locator =>
  page.locator(".application", { has: page.locator(".window-title").getByText(title, { exact: true }) });

/** Makes an actor or item with the sidebar's own dialog, and returns the sheet that opens. */
export async function create(page: Page, kind: "Actor" | "Item", type: string, name: string): Promise<Locator> {
  await (await openTab(page, kind === "Actor" ? "actors" : "items")).getByText(`Create ${kind}`).click();
  const dialog = windowOf(page, `Create ${kind}`);
  await dialog.locator("[name=name]").fill(name);
  await dialog.locator("[name=type]").selectOption({ label: type });
  await dialog.getByRole("button", { name: `Create ${kind}` }).click();
  const sheet = windowOf(page, `${type}: ${name}`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** Makes an NPC from a template, and returns their sheet. */
export async function makeNpc(gm: Page, name: string, template: string, traits: string): Promise<Locator> {
  const sheet = await create(gm, "Actor", "NPC", name);
  await sheet.getByRole("textbox", { name: "Traits" }).fill(traits);
  await button(sheet, new RegExp(`^${template} best`)).click();
  await expect(sheet.getByRole("region", { name: "Make this NPC" })).toHaveCount(0);
  return sheet;
}

/** Gives the first player a new character under the world's rules. */
export async function makeCharacter(gm: Page, name: string, items: object[] = []): Promise<void> {
  await gm.evaluate(
    async (data) => {
      const actor = await Actor.create({ name: data.name, type: "character", ownership: { [data.user]: 3 } });
      await actor.createEmbeddedDocuments("Item", data.items);
    },
    { name, items, user: SEATS.player1._id },
  );
}

export const toggleEdit = (sheet: Locator): Promise<void> => button(sheet.locator(".ff-sheet-head"), "Edit").click();
export const field = (sheet: Locator, name: string): Locator => sheet.getByRole("textbox", { name, exact: true });
export const box = (sheet: Locator, name: string): Locator => sheet.getByRole("checkbox", { name, exact: true });

export async function setNumber(sheet: Locator, name: string, value: number): Promise<void> {
  const input = sheet.getByRole("spinbutton", { name, exact: true });
  await input.fill(String(value));
  await input.press("Enter");
}

export const give = (page: Page, actor: string, item: object) =>
  page.evaluate(
    async ([name, data]) => {
      await game.actors.getName(name).createEmbeddedDocuments("Item", [data]);
    },
    [actor, item],
  );
