import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { windowOf } from "./people.ts";
import { button } from "./play.ts";
import { card, theTable } from "./scenes.ts";

/** Ways to read and edit the story, and to put things on paper. */

/** Opens the story from the Table, and returns its window. */
export async function openStory(page: Page): Promise<Locator> {
  await button(theTable(page), "The story so far").dispatchEvent("click");
  const story = windowOf(page, "The story so far");
  await story.waitFor();
  return story;
}

/** The entries of the session that is showing, scene after scene. */
export const entries = (story: Locator): Locator => story.locator("li[data-key] > .ff-story-entry > p");

export const editEntry = (story: Locator, start: string): Promise<void> =>
  story.getByRole("button", { name: `Edit: ${start}` }).click();

/** What the Table opens a session with. */
export const recap = (page: Page): Locator => card(page, "Previously…");

async function askForPaper(page: Page, subject: string, how: string): Promise<void> {
  const opener = button(theTable(page), "Print or save");
  if ((await opener.getAttribute("aria-expanded")) !== "true") await opener.dispatchEvent("click");
  await button(card(page, "Print or save").getByRole("group", { name: subject, exact: true }), how).click();
}

/** Saves a row of the Table's "Print or save" menu, and returns the Markdown. */
export async function savedMarkdown(page: Page, subject: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), askForPaper(page, subject, "Save as Markdown")]);
  return readFile(await download.path(), "utf8");
}

/** Prints a row of that menu, and returns the body of what the printer is given. */
export async function printed(page: Page, subject: string): Promise<Locator> {
  await askForPaper(page, subject, "Print");
  return printout(page);
}

export const printout = (page: Page): Locator => page.frameLocator("#fourfold-paper").locator("body");
