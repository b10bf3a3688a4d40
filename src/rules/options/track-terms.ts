/** What clears a track. "usual" is what the rules say for its kind, and "slide" moves each mark one box down as a scene ends. */
export const CLEARS = [
  "usual",
  "treated",
  "conflict",
  "scene",
  "slide",
  "session",
  "scenario",
  "milestone",
  "breakthrough",
  "hand",
] as const;
export type Clears = (typeof CLEARS)[number];

const without = (...left: Clears[]): Clears[] => CLEARS.filter((each) => !left.includes(each));

/** The lists of the rules whose rows are tracks, each with what can clear one. */
export const CLEARS_IN = {
  tracks: without("treated"),
  consequences: without("slide"),
  resources: without("usual", "treated"),
};
export type TrackList = keyof typeof CLEARS_IN;

export const SLOT_KINDS = ["consequence", "condition", "lasting", "extreme"] as const;
export const RESOURCE_KINDS = ["tally", "wealth", "pool"] as const;

/** Whether a track can be rolled like a trait, and which of its boxes then give its rating. */
export const TRACK_ROLLS = ["never", "marked", "clear"] as const;
export type TrackRolls = (typeof TRACK_ROLLS)[number];

export const MOST_BOXES = 24;
export const MOST_POINTS = 999;

/** Whether a slot that clears so waits out a period, rather than clearing at a stroke. */
export const recovers = (clears: Clears): boolean => clears === "usual" || clears === "treated";

export const MOST_ROWS: Record<TrackList, number> = { tracks: 10, consequences: 20, resources: 20 };
