import type { Locator, Page } from "@playwright/test";
import { windowOf } from "./people.ts";
import { button } from "./play.ts";
import { expect, openTab } from "./table.ts";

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
