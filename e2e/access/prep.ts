import { openTable, theTable } from "../scenes.ts";
import type { Tour } from "./screens.ts";

const FLOAT = "#fourfold-table .ff-float";

/** The GM's view of the party's aspects, and the library of scenes. */
export async function prep({ gm, look }: Tour): Promise<void> {
  await openTable(gm);
  for (const name of ["spotlight", "scenes"]) {
    await theTable(gm).locator(`[data-key="${name} tool"] > button`).dispatchEvent("click");
    await gm.locator(FLOAT).waitFor();
    await look(gm, name, FLOAT);
    await gm.keyboard.press("Escape");
  }
}
