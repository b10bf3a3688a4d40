import type { WriteOperation } from "../../foundry-14.ts";
import {
  type Beat,
  beatRef,
  type Change,
  type Chapter,
  type Entity,
  idOf,
  parentOf,
  type Ref,
  type Spotlight,
} from "../../rules/index.ts";
import { ChapterData } from "../models/story.ts";
import { revision } from "./batch.ts";
import { isJournal, isPage } from "./guards.ts";
import { documentAt } from "./lookup.ts";
import { pageEntries } from "./source.ts";

// A chapter is a journal page. Its beats are entities to the rules, and keys of that page's `system.beats` to Foundry.
// Its spotlights are kept in the same way.

type Stored<E> = Record<string, Omit<E, "type" | "ref">>;

function chapterData(
  page: unknown,
): { number: number; beats: Stored<Beat>; spotlights: Stored<Spotlight> } | undefined {
  const system: unknown = isPage(page) && page.system;
  return ChapterData.holds(system) ? system._source : undefined;
}

export function chapterEntity(page: JournalEntryPage.Implementation): Chapter | undefined {
  const data = chapterData(page);
  return data && { type: "chapter", ref: refOfPage(page), name: page.name, sort: page.sort, number: data.number };
}

const refOfPage = ({ uuid }: { uuid: string | null }): Ref => uuid ?? "";

export function beatEntity(page: unknown, ref: Ref): Beat | Spotlight | undefined {
  const data = chapterData(page);
  const [beat, spotlight] = [data?.beats[idOf(ref)], data?.spotlights[idOf(ref)]];
  return beat ? { ...beat, type: "beat", ref } : spotlight && { ...spotlight, type: "spotlight", ref };
}

/** Every command and redraw asks for the last chapter, so snapshots share these lists until a hook says that they changed. */
const lists = new WeakMap<object, Entity[]>();

/** A journal's chapters or a page's beats, in order. */
export function storyChildren(parent: unknown): Entity[] | undefined {
  if (!isPage(parent) && !isJournal(parent)) return undefined;
  const list =
    lists.get(parent) ??
    (isPage(parent)
      ? Object.keys({ ...chapterData(parent)?.beats, ...chapterData(parent)?.spotlights })
          .flatMap((id) => beatEntity(parent, beatRef(refOfPage(parent), id)) ?? [])
          .toSorted((a, b) => a.sort - b.sort)
      : parent.pages.contents.flatMap((page) => chapterEntity(page) ?? []).toSorted((a, b) => a.number - b.number));
  lists.set(parent, list);
  return list;
}

export function registerStoryLists(): void {
  for (const hook of ["createJournalEntryPage", "deleteJournalEntryPage"] as const)
    Hooks.on(hook, ({ parent }: { parent: object | null }) => void lists.delete(parent ?? {}));
  Hooks.on("updateJournalEntryPage", (page) => void lists.delete(page));
  Hooks.on("updateJournalEntry", (journal) => {
    for (const each of [journal, ...journal.pages]) lists.delete(each);
  });
}

/** Changes to the beats of one page, as one update of it. */
export function beatsOperation(page: Ref, changes: readonly Change[]): WriteOperation {
  const updates = [{ _id: idOf(page), system: pageEntries(changes) }];
  return revision("JournalEntryPage", updates, documentAt(parentOf(page)));
}
