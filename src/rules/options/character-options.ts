import * as v from "valibot";
import { is } from "../base/index.ts";
import { MOB_KINDS } from "./harm-options.ts";
import {
  type Clears,
  CLEARS_IN,
  MOST_POINTS,
  MOST_ROWS,
  RESOURCE_KINDS,
  SLOT_KINDS,
  TRACK_ROLLS,
  type TrackList,
} from "./track-terms.ts";

/** The stretches of play that recovery is counted in. */
export const PERIODS = ["scene", "session", "scenario", "breakthrough"] as const;
export type Period = (typeof PERIODS)[number];

const key = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const keys = is.list(key, 10);

/** Something with a name. Without one, the name is `FOURFOLD.Name.<key>` in `lang/`. */
export const named = { key, name: v.optional(is.line, "") };

const count = (initial = 0) => v.optional(is.whole(0), initial);
const flag = v.optional(v.boolean(), false);
/** A trait, or "" for none. */
export const traitKey = v.optional(v.union([v.literal(""), key]), "");

/** What every kind of track can say of itself. */
const trackTerms = (list: TrackList, usual: Clears = "usual") => ({
  clears: v.optional(v.picklist(CLEARS_IN[list]), usual),
  /** The event that clears it, where that is done by hand. */
  until: v.optional(is.line, ""),
  /** Whether it can be marked to add its value to a roll. */
  spend: flag,
  rolls: v.optional(v.picklist(TRACK_ROLLS), "never"),
});

const hitTerms = {
  /** The traits whose attacks land here. Any other attack lands on the first track. */
  hitBy: v.optional(keys, []),
  /** Whether it takes those attacks and no others. */
  only: flag,
};

const track = v.object({
  ...named,
  boxes: is.whole(0, 20),
  /** The trait whose rating adds boxes. */
  follows: traitKey,
  ...hitTerms,
  ...trackTerms("tracks"),
});

const slot = v.object({
  ...named,
  kind: v.optional(v.picklist(SLOT_KINDS), "consequence"),
  /** What it absorbs: for a condition, each box. With 0 it takes no hit. */
  shifts: is.whole(0, 20),
  /** A condition's boxes. */
  times: v.optional(is.whole(1, 10), 1),
  /** Whether a condition comes with all its boxes marked. */
  startsMarked: flag,
  /** When this trait reaches `from`, a condition gains `more` boxes. With none to gain, the slot opens only then. */
  follows: traitKey,
  from: v.optional(is.whole(), 5),
  more: v.optional(is.whole(0, 10), 0),
  period: v.optional(v.picklist(PERIODS), "scene"),
  /** Whether the party has one between them. */
  shared: flag,
  ...hitTerms,
  ...trackTerms("consequences"),
});

/** A track that takes no hit: plain boxes, wealth, or a pool of points. */
const resource = v.object({
  ...named,
  kind: v.optional(v.picklist(RESOURCE_KINDS), "tally"),
  /** For a pool, the points that it starts with and comes back to. */
  boxes: is.whole(0, MOST_POINTS),
  startsMarked: flag,
  shared: flag,
  /** Whether a pool holds at most a point for each PC. */
  perPlayer: flag,
  /** Whether the party's is spent only on someone else's roll. */
  forOthers: flag,
  ...trackTerms("resources", "hand"),
});

const milestone = v.object({
  ...named,
  /** Steps to raise traits by. */
  steps: count(),
  refresh: count(),
  /** How far the cap on ratings rises. */
  cap: count(),
  /** Whether the GM may add a point of refresh or another step. */
  bonuses: flag,
  /** The largest consequence that may start to recover without a roll, in shifts. */
  treats: count(),
  /** Whether the high concept may be rewritten, an extreme slot is freed, and it counts as a breakthrough. */
  major: flag,
  /** Whether consequences that have sessions or more still to wait clear at once. */
  clears: flag,
});

const npc = v.object({
  ...named,
  /** Fate's ratings for the traits that the GM types, in order. The last one repeats. */
  ratings: v.pipe(is.list(is.whole(), 20), v.nonEmpty()),
  /** Boxes on one stress track, or null for a character's tracks. */
  boxes: v.nullable(is.whole(0, 20)),
  /** How many of the rules' consequence slots they get. */
  slots: count(),
  members: count(1),
});

/** The options that shape characters, their harm and their growth. */
export const characterOptions = {
  tracks: is.list(track, MOST_ROWS.tracks),
  /** The boxes that a track gains once the trait that it follows reaches a rating. The best that applies counts. */
  toughness: is.list(v.object({ rating: is.whole(), boxes: is.whole(0, 20) }), 10),
  consequences: is.list(slot, MOST_ROWS.consequences),
  /** How many marks close the conditions that absorb the same, or null for no limit. */
  severityLimit: v.optional(v.nullable(is.whole(1, 20)), null),
  resources: v.optional(is.list(resource, MOST_ROWS.resources), []),
  recovery: v.object({
    stressClears: v.picklist(["conflict", "scene"]),
    /** Whether a consequence must be treated, and then waits a whole period. */
    roll: v.boolean(),
    /** The traits suggested for treating one. */
    traits: keys,
  }),
  stunts: v.object({ free: is.whole(0), leastRefresh: is.whole(0) }),
  /** Whether points go back to refresh when a scenario ends, even from above. */
  scenarioRefresh: v.boolean(),
  milestones: is.list(milestone, 10),
  /** A mob helps itself and shrinks as it is hit, or shares a track with a box for every two members. */
  mobs: v.picklist(MOB_KINDS),
  npcs: is.list(npc, 20),
};

export type CharacterOptions = v.InferInput<v.ObjectSchema<typeof characterOptions, undefined>>;
