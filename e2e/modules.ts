import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { reload } from "./table.ts";

const manual = readFileSync(new URL("../docs/api.md", import.meta.url), "utf8");

export const isModule = (code: string): boolean => code.startsWith('Hooks.once("init"');

/** The module that the examples in docs/api.md make up. */
const MODULE = [...manual.matchAll(/```js\n([^]*?)```/g)]
  .map(([, code]) => code!)
  .filter(isModule)
  .join("\n");

const SYSTEM = "**/systems/fourfold/fourfold.mjs";

/** Reloads a page with that module, which runs after the system's script as it does in Foundry. */
export async function loadModule(page: Page, more = ""): Promise<void> {
  await page.route(SYSTEM, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n;${MODULE}\n${more}` });
  });
  await reload(page);
}

export async function dropModule(page: Page): Promise<void> {
  await page.unroute(SYSTEM);
  await reload(page);
}
