import { whyClosed } from "../data/settings.ts";
import { createAll, creation } from "../data/store/batch.ts";
import { documentAt } from "../data/store/lookup.ts";
import { Snapshot } from "../data/store/snapshot.ts";
import { createData } from "../data/store/source.ts";
import { registerStoryLists } from "../data/store/story.ts";
import { say } from "../data/words.ts";
import { chaptersOf, idOf, newChapter, STORY } from "../rules/index.ts";

/** The journal of the story, which everyone may read, and its first page. The active GM makes whichever is missing. */
export async function ensureStory(): Promise<void> {
  if (!game.user.isActiveGM || whyClosed() || chaptersOf(new Snapshot()).length > 0) return;
  const page = createData(newChapter("fourfoldPrologue", 0, say));
  const journal = documentAt(STORY);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  await createAll([
    journal
      ? creation("JournalEntryPage", [page], journal)
      : creation("JournalEntry", [{ _id: idOf(STORY), name: say("Story.title"), ownership, pages: [page] }]),
  ]);
}

/** A GM who deletes the story starts a new one. */
export function registerStoryDocuments(): void {
  registerStoryLists();
  const mend = foundry.utils.debounce(() => void ensureStory(), 0);
  for (const hook of ["deleteJournalEntry", "deleteJournalEntryPage"] as const) Hooks.on(hook, () => mend());
}
