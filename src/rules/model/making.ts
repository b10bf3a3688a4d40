import type { Ref } from "../base/index.ts";

/** What the table writes down as it makes the game, besides issues. Those are game aspects. */
export const IDEA_KINDS = ["setting", "face", "place"] as const;

/** The slots of the game aspects that are issues. */
export const ISSUE_KINDS = ["current", "impending"] as const;

/** A line of the setting, a face or a place. */
export interface Idea {
  id: string;
  kind: (typeof IDEA_KINDS)[number];
  name: string;
  /** What ties it to an issue or a group. */
  tie: string;
  aspect: string;
  /** The NPC or the situation that it has become, or "". */
  made: Ref;
}

/** A character's part in one phase of the trio. The first is their own adventure. */
export interface Phase {
  /** Whose adventure they are a guest in, or "". */
  host: Ref;
  text: string;
}

export const GROWTH_KINDS = [
  "began",
  "milestone",
  "trait",
  "aspect",
  "scar",
  "stunt",
  "extra",
  "refresh",
  "group",
] as const;

/** One line of a character's history. With no `from` something was gained, and with no `to` lost. */
export interface Growth {
  kind: (typeof GROWTH_KINDS)[number];
  /** The number of the story's session. */
  session: number;
  /** The id of the item that changed, or "". */
  item: string;
  /** The name of what a rating belongs to. */
  name: string;
  from: string;
  to: string;
}

/** What a character carries of how they were made and have grown. */
export interface Making {
  /** The id of the user for whom the builder made them, or "". Only such a character has blanks to fill in play. */
  player: string;
  /** Whether they are still being made, so that a change is not yet history. */
  draft: boolean;
  phases: Phase[];
  /** What an open milestone allows besides its one change: `NEW_STUNT`, or the id of an aspect to rename. */
  perks: string[];
  history: Growth[];
  /** What was changed on the sheet, without a command. `after` is how long `history` was then. */
  edits: (Growth & { after: number })[];
}

export const NEW_STUNT = "stunt";

export const noMaking = (): Making => ({ player: "", draft: false, phases: [], perks: [], history: [], edits: [] });
