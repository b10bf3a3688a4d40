import type { Locator, Page } from "@playwright/test";
import { button } from "./play.ts";
import { expect } from "./table.ts";

/** Ways to find and work the Table. */

export const theTable = (page: Page): Locator => page.locator("#fourfold-table");

/** An index card, a countdown, an open panel, whoever is in the hand, or a section of a window. */
export function card(scope: Page | Locator, name: string): Locator {
  const within = "goto" in scope ? theTable(scope) : scope;
  return within.getByRole("region", { name, exact: true }).and(within.locator(":not(.ff-space *)"));
}

export const hand = (page: Page): Locator => card(page, "Hand");

/** An aspect's price tag. */
export const tag = (page: Page, aspect: string): Locator => button(theTable(page), `Invoke ${aspect}`).first();

async function unfold(opener: Locator): Promise<void> {
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.click();
}

/** Opens the ledger, and returns it. */
export async function ledger(page: Page): Promise<Locator> {
  await unfold(button(theTable(page), "Ledger"));
  return card(page, "Ledger");
}

/** Clicks something in the menu behind the scene's name. */
export async function sceneOption(gm: Page, name: string): Promise<void> {
  await unfold(button(theTable(gm), "Options for the scene"));
  await button(theTable(gm), name).click();
  // Escape would also close a window that the option has opened.
  const opener = button(theTable(gm), "Options for the scene");
  if ((await opener.getAttribute("aria-expanded")) === "true") await opener.dispatchEvent("click");
}

/** The newest card of a type among the Table's checks and offers. */
export const offer = (page: Page, type: string): Locator => theTable(page).locator(`.ff-${type}-card`).first();

export async function openTable(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    await expect(theTable(page).locator(".ff-hand")).toBeVisible();
    // A scene that comes into play may put the Table in front at any moment.
    await page.evaluate(`document.querySelector(".ff-over-map .ff-hand-ways > :last-child")?.click()`);
    await expect(theTable(page).locator(".ff-table-head")).toBeVisible();
  }
}

export async function expectPoints(page: Page, balances: Record<string, number>): Promise<void> {
  for (const [name, count] of Object.entries(balances)) {
    const label = `Fate points held by ${name === "GM" ? "the GM" : name}: ${count}`;
    await expect(theTable(page).getByRole("img", { name: label, exact: true }).first()).toBeVisible();
  }
}

/** Opens an aspect's menu, and returns it. */
export async function menuOf(scope: Locator, aspect: string): Promise<Locator> {
  await button(scope, `Options for ${aspect}`).click();
  return scope.getByRole("group", { name: aspect, exact: true });
}

/** What a task costs over all these seats: 1 for each click or field typed in, and 2 for a drop-down. */
export async function costOf(pages: Page[], task: () => Promise<void>): Promise<number> {
  for (const page of pages) {
    await page.evaluate(`{
      globalThis.effort = new Map();
      globalThis.tally ??= (event) => {
        const field = event.type === "input";
        effort.set(field ? event.target : event, field && event.target.tagName === "SELECT" ? 2 : 1);
      };
      for (const type of ["click", "input", "drop"]) addEventListener(type, tally, true);
    }`);
  }
  await task();
  const efforts = await Promise.all(pages.map((page) => page.evaluate<number[]>("[...effort.values()]")));
  return efforts.flat().reduce((sum, each) => sum + each, 0);
}
