import type { Locator, Page } from "@playwright/test";
import { windowOf } from "./people.ts";
import { button } from "./play.ts";
import { closeWindow, expect, openTab } from "./table.ts";

/** Ways to find and work the first-run window and the rules editor. */

export const welcome = (page: Page): Locator => page.locator("#fourfold-welcome");
export const preset = (page: Page, name: string): Locator => button(welcome(page), new RegExp(`^${name} `));
export const editor = (page: Page): Locator => page.locator("#fourfold-rules");

export async function openFromSettings(page: Page, name: "Welcome to Fourfold" | "Rules editor"): Promise<void> {
  await button(await openTab(page, "settings"), "Configure Settings").click();
  const settings = windowOf(page, "Game Settings");
  await button(settings, name).click();
  await expect(windowOf(page, name)).toBeVisible();
  await settings.getByRole("button", { name: "Close Window" }).dispatchEvent("click");
  await expect(settings).toHaveCount(0);
}

export async function saveRules(page: Page): Promise<void> {
  await button(editor(page), "Save the rules").click();
  await expect(editor(page).getByRole("status")).toHaveText("These are the world’s rules.");
}

/** Changes the world to a preset in the editor, and gives characters what they lack. */
export async function changeRules(page: Page, name: string): Promise<void> {
  await openFromSettings(page, "Rules editor");
  await button(editor(page), name).click();
  await saveRules(page);
  const complete = button(editor(page), "Add what is missing");
  if (await complete.isVisible()) await complete.click();
  await expect(complete).toHaveCount(0);
  await closeWindow(editor(page));
}
