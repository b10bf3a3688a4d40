import { FourfoldItemSheet } from "./item-sheet.ts";
import { NpcSheet, PersonSheet } from "./person-sheet.ts";

export function registerSheets(): void {
  Hooks.on(
    "fourfold.pickPicture",
    (uuid) => void import("./picture-picker.ts").then(async ({ showPictures }) => showPictures(uuid)),
  );
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "FOURFOLD.Sheet.label" };
  Actors.registerSheet("fourfold", PersonSheet, { ...options, types: ["character"] });
  Actors.registerSheet("fourfold", NpcSheet, { ...options, types: ["npc"] });
  Items.registerSheet("fourfold", FourfoldItemSheet, options);
  CONFIG.Actor.trackableAttributes = {
    character: { bar: ["stress", "fate"], value: [] },
    npc: { bar: ["stress"], value: [] },
  };
}
