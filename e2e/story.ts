import type { Locator, Page } from "@playwright/test";
import { windowOf } from "./people.ts";
import { button } from "./play.ts";
import { card, theTable } from "./scenes.ts";

/** Ways to read and edit the story. */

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
