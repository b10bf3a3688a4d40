import type { Locator, Page } from "@playwright/test";
import { PRESETS } from "../src/rules/index.ts";
import { expect, loadDice, openActor, openTab, type Table } from "./table.ts";

/** Ways to find and work Fourfold's own controls. */

export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name, exact: typeof name === "string" });

export const tracker = (page: Page): Locator => page.locator("#combat .ff-tracker");

/** The newest open check, as the tracker shows it. */
export const openCheck = (page: Page): Locator => tracker(page).locator(".ff-check-card.ff-open").first();

/** The newest card in the chat log. */
export const lastCard = (page: Page): Locator => page.locator("#chat .ff-card").last();

export const row = (page: Page, name: string): Locator => tracker(page).getByRole("listitem", { name, exact: true });
export const turn = (page: Page): Locator => tracker(page).locator(".ff-turn");
export const totals = (card: Locator): Locator => card.locator(".ff-total");
export const notice = (page: Page, text: string | RegExp): Locator =>
  page.locator("#notifications .notification", { hasText: text });

/** An aspect's chip on a card. Its name goes on to list its free invokes. */
export const chip = (card: Locator, aspect: string): Locator =>
  card.locator(".ff-chip > button.ff-aspect", { hasText: aspect });

export async function write(scope: Page | Locator, field: string | RegExp, text: string): Promise<void> {
  const input = scope.getByRole("textbox", { name: field });
  await input.fill(text);
  await input.press("Enter");
}

/** Four Fate faces that add up to `value`. Only ±4 has every die at its best or worst. */
export const faces = (value: number) =>
  [0, 1, 2, 3].map((die) => (die < Math.abs(value) ? Math.sign(value) : 0) as -1 | 0 | 1);

/** Clicks a control that rolls, with each roll coming up as given. */
export async function roll(control: Locator, ...values: number[]): Promise<void> {
  await loadDice(control.page(), values.flatMap(faces));
  await control.click();
}

/** For a test that plays from the tracker and chat: their cards and the turn's actions start open. */
export const wholeCards = (page: Page) => page.evaluate(`game.settings.set("fourfold", "wholeCards", true)`);

/**
 * Opens seats with a sidebar tab showing, and whole cards there unless they are `folded`, as a new user finds them. The GM
 * goes first, so that the world is ready for the players.
 */
export async function seats(
  table: Table,
  names: Parameters<Table["seat"]>[0][],
  tab: "combat" | "chat" = "combat",
  { folded = false } = {},
) {
  const pages: Page[] = [];
  for (const name of names) {
    const page = await table.seat(name);
    await page.waitForFunction(`!game.users.activeGM || game.actors.has("fourfoldCampaign")`);
    if (!folded) await wholeCards(page);
    await openTab(page, tab);
    pages.push(page);
  }
  return pages;
}

/** Sets the world's rules without the settings window, for tests that are about something else. */
export async function useRules(gm: Page, preset: keyof typeof PRESETS, changes: object = {}): Promise<void> {
  const rules = JSON.stringify({ ...PRESETS[preset], ...changes });
  await gm.evaluate((text) => game.settings.set("fourfold", "rules", text), rules);
}

/** Makes an encounter from the tracker with the party and these NPCs. */
export async function gather(gm: Page, ...npcs: string[]): Promise<void> {
  await button(tracker(gm), "Begin an encounter").click();
  await button(tracker(gm), "Add the party").click();
  await expect(button(tracker(gm), "Add the party")).toHaveCount(0);
  for (const name of npcs) {
    const before = await tracker(gm).locator(".ff-member").count();
    await button(tracker(gm), `Add ${name}`).click();
    await expect(tracker(gm).locator(".ff-member")).toHaveCount(before + 1);
  }
}

export const points = (page: Page, name: string): Promise<number> =>
  page.evaluate((wanted) => game.actors.getName(wanted).system.points, name);

/** Opens a combatant's menu in the tracker, and returns their row. */
export async function menu(page: Page, name: string): Promise<Locator> {
  const toggle = button(row(page, name), `Options for ${name}`);
  if ((await toggle.getAttribute("aria-expanded")) !== "true") await toggle.click();
  return row(page, name);
}

export const slots = (page: Page): Locator => tracker(page).getByRole("list", { name: "Slots" }).getByRole("listitem");

export async function choose(scope: Locator, name: string, label: string): Promise<void> {
  await scope.getByRole("combobox", { name, exact: true }).selectOption({ label });
}

/** Ends the current turn, and waits for that to show. */
export async function endTurn(page: Page, name: string): Promise<void> {
  const panel = tracker(page).getByRole("region", { name: `${name}’s turn` });
  await button(panel, "End turn").click();
  await expect(panel).toHaveCount(0);
}

/** Says yes to the question that a command has asked, after checking its words. */
export async function agree(page: Page, words: string | RegExp = ""): Promise<void> {
  const dialog = page.locator("dialog", { hasText: "Go ahead?" });
  await expect(dialog).toContainText(words);
  await button(dialog, "Yes").click();
  await expect(dialog).toHaveCount(0);
}

/** A scene with two aspects, and Wren's open check at 9 against 7. */
export async function wrensCheck(table, names = ["gm", "player1", "player2"]) {
  const pages = await seats(table, names);
  const [gm, wren] = pages;
  await button(tracker(gm), "The Mail Car").click();
  await expect(tracker(wren)).toContainText("Swaying Lanterns");
  const sheet = await openActor(wren, "Wren");
  await roll(button(sheet, "Agility + Covertly 9"), 0);
  await openTab(wren, "combat");
  for (const page of pages) await expect(totals(openCheck(page))).toHaveText(["9", "7"]);
  return pages;
}
