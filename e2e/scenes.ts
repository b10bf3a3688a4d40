import type { Locator, Page } from "@playwright/test";
import { button } from "./play.ts";
import { expect } from "./table.ts";

/** Ways to find and work the Table. */

export const theTable = (page: Page): Locator => page.locator("#fourfold-table");

/** An index card, a character's card or a section of a window. */
export const card = (scope: Page | Locator, name: string): Locator =>
  ("goto" in scope ? theTable(scope) : scope).getByRole("region", { name, exact: true });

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
