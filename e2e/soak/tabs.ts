import type { Page } from "@playwright/test";
import { expect, ready } from "../table.ts";

/** A fault can reload a tab long after it was injected, so nothing in the soak may count on a page staying. */

/** Lets a page's work end early when its tab reloads, as it does after missing a write, or is reopened. */
export async function unlessReloaded<T>(running: Promise<T>): Promise<T | undefined> {
  try {
    return await running;
  } catch (error) {
    if (/context was destroyed|navigat|garbage collected|crashed|has been closed/.test(String(error))) return undefined;
    throw error;
  }
}

/**
 * Repeats a step, each time on a loaded tab, until it runs to its end. It must do only what is still undone. A late
 * command can also remove what it is working on, so any error is tried again, and the last one fails the test.
 */
export async function persist(tab: () => Page, step: (page: Page) => Promise<unknown> = async () => {}): Promise<void> {
  await expect(async () => {
    await ready(tab());
    await step(tab());
  }).toPass({ timeout: 90_000, intervals: [100] });
}

/** Reloads a tab, and waits until it has left the old page. */
export async function reloadTab(page: Page): Promise<void> {
  await unlessReloaded(page.evaluate("location.reload(), new Promise(() => {})"));
}

/** Says yes to any question that is open, and tells whether the tab is connected with nothing left to ask or hear. */
export async function isAtRest(page: Page): Promise<boolean> {
  const asking = page.evaluate(() => {
    if (!globalThis.game?.ready || !game.socket.connected) return false;
    const yes = document.querySelector('dialog [data-action="yes"]');
    yes?.click();
    return !yes && !document.documentElement.hasAttribute("data-fourfold-pending");
  });
  return (await unlessReloaded(asking)) ?? false;
}

/**
 * Makes a tab cheap, for a long run. It paints nothing, and its timers are slowed as a background tab's are, so that many
 * commands share one redraw.
 */
export async function economise(page: Page): Promise<void> {
  const script = `{
    const prompt = setTimeout;
    globalThis.setTimeout = (work, delay = 500, ...rest) => prompt(work, delay, ...rest);
    const blank = new CSSStyleSheet();
    blank.replaceSync("html { opacity: 0 } * { animation: none !important; transition: none !important }");
    document.adoptedStyleSheets.push(blank);
  }`;
  await page.addInitScript(script);
  await page.evaluate(script);
}
