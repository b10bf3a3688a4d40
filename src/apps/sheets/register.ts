import { ItemSheet } from "./item-sheet.ts";
import { PersonSheet } from "./person-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "FOURFOLD.Sheet.label" };
  Actors.registerSheet("fourfold", PersonSheet, { ...options, types: ["character", "npc"] });
  Items.registerSheet("fourfold", ItemSheet, options);
}
