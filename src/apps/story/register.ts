import { ChapterSheet } from "./chapter-sheet.ts";

export function registerStory(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    foundry.documents.JournalEntryPage,
    "fourfold",
    ChapterSheet,
    {
      makeDefault: true,
      label: "FOURFOLD.Sheet.label",
      types: ["chapter"],
    },
  );
}
