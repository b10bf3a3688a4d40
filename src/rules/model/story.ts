import { kindOf, type Ref, type Say } from "../base/index.ts";
import { childrenOf, type World } from "../engine/index.ts";

/** The journal that holds the story. */
export const STORY: Ref = "JournalEntry.fourfoldTheStory";

/** What can be told. Each has a sentence under `FOURFOLD.Story.told`. */
export const TELLINGS = [
  "note",
  "sceneBegan",
  "scene",
  "fight",
  "acted",
  "fail",
  "tie",
  "succeed",
  "style",
  "cost",
  "hit",
  "miss",
  "block",
  "contest",
  "compelled",
  "refused",
  "bargain",
  "declined",
  "detail",
  "aspect",
  "made",
  "status",
  "consequence",
  "revealed",
  "removed",
  "treated",
  "takenOut",
  "conceded",
  "escaped",
  "trueForm",
  "countdown",
  "timeUp",
  "milestone",
  "scenario",
  "untreated",
  "healing",
  "ticking",
  "unspent",
] as const;

/** One event, as a key and the values for its sentence. A name or an aspect that the reader may not know is "". */
export interface Telling {
  kind: (typeof TELLINGS)[number];
  name: string;
  other: string;
  aspect: string;
  count: number;
  /** The table's own words. */
  said: string;
  /** What goes beside the sentence: the traits rolled, the task, or who was in the scene. */
  aside: string;
}

export const telling = (
  kind: Telling["kind"],
  { name = "", other = "", aspect = "", count = 0, said = "", aside = "" }: Partial<Omit<Telling, "kind">> = {},
): Telling => ({ kind, name, other, aspect, count, said, aside });

/** One entry of the story. It is an entity of its own, so that undoing one leaves the next alone. */
export interface Beat {
  type: "beat";
  ref: Ref;
  sort: number;
  told: Telling;
  /** What players read in its place, if some of it is secret. */
  veiled: Telling | null;
  /** Whether only the GM reads it. */
  hidden: boolean;
  struck: boolean;
  /** The GM's own wording, or "". */
  text: string;
}

/** What one command added to the GM's count of whose turn in the spotlight it is. It is kept like a beat, and never told. */
export interface Spotlight {
  type: "spotlight";
  ref: Ref;
  sort: number;
  /** A PC for each roll. */
  rolled: Ref[];
  /** Aspects of PCs. */
  invoked: Ref[];
  compelled: Ref[];
}

/** A session's page of the story. Its children are its beats and spotlights. */
export interface Chapter {
  type: "chapter";
  ref: Ref;
  /** What Foundry lists it as. */
  name: string;
  sort: number;
  /** Counts the sessions. 0 is for what was played before the first was started. */
  number: number;
}

declare module "../engine/entities.ts" {
  interface Entities {
    beat: Beat;
    spotlight: Spotlight;
    chapter: Chapter;
  }
}

export const beatRef = (chapter: Ref, id: string): Ref => `${chapter}.Beat.${id}`;

export const isBeat = ({ ref }: { ref: Ref }): boolean => kindOf(ref) === "Beat";

export const chapterTitle = (number: number, say: Say): string =>
  number > 0 ? say("Story.session", { number }) : say("Story.prologue");

export const newChapter = (id: string, number: number, say: Say): Chapter => ({
  type: "chapter",
  ref: `${STORY}.JournalEntryPage.${id}`,
  name: chapterTitle(number, say),
  sort: (number + 1) * 100_000,
  number,
});

/** Oldest first. No chapter is a secret, so they need not be veiled one by one. */
export const chaptersOf = (world: World, story = STORY): Chapter[] =>
  childrenOf(world.truth ?? world, story, "chapter");
