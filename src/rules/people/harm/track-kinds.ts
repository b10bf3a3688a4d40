import { CAMPAIGN, isGraded, parentOf } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import { boxesFromModes, findTrait, handleOf } from "../../model/index.ts";
import { isSharedRow, MOST_BOXES, stressOf } from "../../options/index.ts";
import { boxesFromStunts } from "../stunts/standing-rows.ts";
import { mobsFor, stressFor } from "./fillers.ts";
import { consequenceIn, kindOfTrack, ruleFor, specOf, type Track, type TrackKind, tracksOf } from "./track.ts";

const ratingFollowed = (world: World, track: Track): number =>
  findTrait(world, parentOf(track.ref), specOf(world, track).follows)?.rating ?? -Infinity;

/** Whether it is where the rules keep it: with the campaign if the party shares it, and otherwise with a person. */
function isAtHome(world: World, track: Track): boolean {
  const rule = track.byRules ? ruleFor(world, track) : undefined;
  return (parentOf(track.ref) === CAMPAIGN) === (!!rule && isSharedRow(rule));
}

/** A track of other rules serves until the character has these rules' own. */
function serves(world: World, track: Track, all: Track[]): boolean {
  if (!track.byRules || ruleFor(world, track)) return true;
  return !all.some((other) => kindOfTrack(other)?.list === kindOfTrack(track)?.list && ruleFor(world, other));
}

const ratingReached = (world: World, track: Track): boolean =>
  ratingFollowed(world, track) >= specOf(world, track).from;

/** The boxes that a high rating has added to a condition. */
export function addedBoxes(world: World, track: Track): number {
  const { more } = specOf(world, track);
  return more > 0 && ratingReached(world, track) ? more : 0;
}

function isOpenSlot(world: World, track: Track, all: Track[]): boolean {
  if (!isGraded(world.rules)) return false;
  if (consequenceIn(world, track)) return true;
  const { follows, more } = specOf(world, track);
  const grows = more > 0 && track.kind === "condition";
  return (!follows || grows || ratingReached(world, track)) && isAtHome(world, track) && serves(world, track, all);
}

function stressBoxes(world: World, track: Track): number[] {
  const { rules } = world;
  const actor = parentOf(track.ref);
  const first = tracksOf(world, actor, "boxes")[0]?.ref === track.ref;
  const members = find(world, actor, "npc")?.members ?? 1;
  const shared = first && members > 1 ? mobsFor(world, actor).boxes?.(members) : undefined;
  const rating = ratingFollowed(world, track);
  const grown = Math.max(0, ...rules.toughness.filter((step) => rating >= step.rating).map(({ boxes }) => boxes));
  const length =
    (shared ?? specOf(world, track).boxes + grown + boxesFromModes(world, actor, track.key)) +
    boxesFromStunts(world, actor, { handle: handleOf(track), first });
  return row(length, stressFor(world, actor).valueOf);
}

const row = (length: number, valueOf: (index: number) => number): number[] =>
  Array.from({ length: Math.min(MOST_BOXES, length) }, (_, index) => valueOf(index));

function resourceBoxes(world: World, track: Track, valueOf: (index: number) => number): number[] {
  const added = boxesFromStunts(world, parentOf(track.ref), { handle: handleOf(track), first: false });
  return row(specOf(world, track).boxes + added, valueOf);
}

function resourceMarks(world: World, track: Track): number[] {
  if (!specOf(world, track).startsMarked) return track.marked;
  return row(MOST_BOXES, (index) => index).filter((index) => !track.marked.includes(index));
}

const SLOT_TERMS = ["clears", "until", "period", "follows", "from", "hitBy", "only", "spend"] as const;

const consequence: TrackKind = {
  absorbs: "aspect",
  list: "consequences",
  fields: () => ["shifts", ...SLOT_TERMS],
  inUse: isOpenSlot,
  boxes: (world, track) => [specOf(world, track).shifts],
  marks: (world, track) => (consequenceIn(world, track) ? [0] : []),
  clearsOn: () => "usual",
};

const tally: TrackKind = {
  absorbs: "costs",
  list: "resources",
  fields: () => ["boxes", "startsMarked", "clears", "until", "spend", "rolls"],
  inUse: (world, track) => isAtHome(world, track) && (!track.byRules || !!ruleFor(world, track)),
  boxes: (world, track) => resourceBoxes(world, track, () => 1),
  marks: resourceMarks,
};

export const TRACK_KINDS: Record<string, TrackKind> = {
  stress: {
    absorbs: "boxes",
    list: "tracks",
    fields: ({ toughness }) => [
      "boxes",
      ...(toughness.length > 0 ? (["follows"] as const) : []),
      "hitBy",
      "only",
      "clears",
      "until",
      "spend",
      "rolls",
    ],
    inUse: (world, track, all) => stressOf(world.rules).kept && serves(world, track, all),
    boxes: stressBoxes,
    clearsOn: ({ recovery }) => recovery.stressClears,
  },
  consequence,
  condition: {
    ...consequence,
    namesAspect: true,
    fields: () => ["shifts", "times", "startsMarked", ...SLOT_TERMS, "more", "rolls"],
    boxes(world, track) {
      const { times, shifts } = specOf(world, track);
      return row(times + addedBoxes(world, track), () => shifts);
    },
    // Its aspect says that it is taken, and `marked` only in which boxes.
    marks: (world, track) => (consequenceIn(world, track) ? (track.marked.length > 0 ? track.marked : [0]) : []),
  },
  // Treatment clears one of its two boxes, and time the other.
  lasting: {
    ...consequence,
    namesAspect: true,
    together: true,
    boxes(world, track) {
      const { shifts } = specOf(world, track);
      return [Math.ceil(shifts / 2), Math.floor(shifts / 2)];
    },
    marks(world, track) {
      const aspect = consequenceIn(world, track);
      return aspect ? (aspect.recovering === null ? [0, 1] : [0]) : [];
    },
    clearsOn: () => "treated",
  },
  // Its one box says that it is spent.
  extreme: {
    absorbs: "lastResort",
    list: "consequences",
    fields: () => ["shifts"],
    inUse: isOpenSlot,
    boxes: () => [1],
  },
  tally,
  wealth: {
    ...tally,
    spends: true,
    fields: () => ["boxes", "startsMarked", "clears", "until", "rolls"],
    boxes: (world, track) => resourceBoxes(world, track, (index) => index + 1),
  },
  pool: { ...tally, pool: true, fields: () => ["boxes", "perPlayer", "clears", "until", "spend"], boxes: () => [] },
  countdown: {
    absorbs: "never",
    fields: () => ["boxes"],
    inUse: () => true,
    boxes: (_, { boxes }) => row(boxes, () => 1),
  },
};
