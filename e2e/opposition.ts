import type { Locator, Page } from "@playwright/test";
import { button, write } from "./play.ts";
import { hand } from "./scenes.ts";
import { part } from "./space.ts";
import { expect } from "./table.ts";

/** Ways to make and set up opposition on the Table. */

/** Types a line such as "Hazard: Flame jets +4, Weapon 2" into the GM's hand, and waits for `name` to be held there. */
export async function makeUp(gm: Page, line: string, name: string): Promise<void> {
  await write(hand(gm), /^Make someone up/, line);
  await expect(part(gm, name)).toBeVisible();
  await expect(hand(gm).getByRole("region", { name, exact: true })).toBeVisible();
}

/** Opens the big bad's rules of whoever is in the GM's hand, and returns them. */
export async function bigBadRules(gm: Page): Promise<Locator> {
  const opener = button(hand(gm), "Big bad");
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.click();
  return hand(gm).getByRole("group", { name: "Big bad", exact: true });
}

/** Switches on some of them, such as "Immune" or "Higher rolls", and closes the menu. */
export async function breakRules(gm: Page, ...rules: string[]): Promise<void> {
  const menu = await bigBadRules(gm);
  for (const rule of rules) {
    await button(menu, rule).click();
    await expect(button(menu, rule)).toHaveAttribute("aria-pressed", "true");
  }
  await gm.keyboard.press("Escape");
}
