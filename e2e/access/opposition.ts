import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";
import { openTable } from "../scenes.ts";
import type { Tour } from "./screens.ts";

const FLOAT = "#fourfold-table .ff-float";

/** The GM's menus for making opposition, for an obstacle, for a big bad and for a countdown's triggers. */
export async function opposition({ gm, look }: Tour): Promise<void> {
  const { give } = director(gm);
  async function visit(page: Page, name: string, opener: string, then = async () => {}): Promise<void> {
    await page.locator(`#fourfold-table ${opener}`).first().dispatchEvent("click");
    await page.locator(FLOAT).waitFor();
    await then();
    await look(page, name, FLOAT);
    await page.keyboard.press("Escape");
  }
  await openTable(gm);
  await visit(gm, "kinds of opposition", ".ff-make > [data-local]");
  await give("npc.make", { text: "", kind: "distraction" });
  await visit(gm, "an obstacle's settings", '.ff-hand [data-local*="obstacle"]');
  await give("npc.make", { text: "", kind: "boss" });
  await visit(gm, "a big bad's rules", '.ff-hand [data-local*="big bad"]');
  await visit(gm, "a countdown's triggers", ".ff-countdown > [data-local]", async () => {
    await gm.locator(`${FLOAT} button[data-command*='"countdown.trigger"']`).dispatchEvent("click");
    await gm.locator(`${FLOAT} .ff-trigger`).first().waitFor();
  });
}
