import { isGraded, parentOf } from "../../base/index.ts";
import { find, type World } from "../../engine/index.ts";
import { findTrait, handleOf } from "../../model/index.ts";
import { mobsOf, stressOf } from "../../options/index.ts";
import { boxesFromStunts } from "../stunts/stunt.ts";
import {
  consequenceIn,
  kindOfTrack,
  MOST_BOXES,
  ruleFor,
  specOf,
  type Track,
  type TrackKind,
  tracksOf,
} from "./track.ts";

const ratingFollowed = (world: World, track: Track): number =>
  findTrait(world, parentOf(track.ref), specOf(world, track).follows)?.rating ?? -Infinity;

/** A track of other rules serves until the character has these rules' own. */
function serves(world: World, track: Track, all: Track[]): boolean {
  const isStress = (each: Track): boolean => kindOfTrack(each)?.absorbs === "boxes";
  if (!track.byRules || ruleFor(world, track)) return true;
  return !all.some((other) => isStress(other) === isStress(track) && ruleFor(world, other));
}

function isOpenSlot(world: World, track: Track, all: Track[]): boolean {
  if (!isGraded(world.rules)) return false;
  if (consequenceIn(world, track)) return true;
  const { follows, from } = specOf(world, track);
  return (!follows || ratingFollowed(world, track) >= from) && serves(world, track, all);
}

function stressBoxes(world: World, track: Track): number[] {
  const { rules } = world;
  const actor = parentOf(track.ref);
  const first = tracksOf(world, actor, "boxes")[0]?.ref === track.ref;
  const members = find(world, actor, "npc")?.members ?? 1;
  const shared = first && members > 1 ? mobsOf(rules).boxes?.(members) : undefined;
  const rating = ratingFollowed(world, track);
  const grown = Math.max(0, ...rules.toughness.filter((step) => rating >= step.rating).map(({ boxes }) => boxes));
  const length =
    (shared ?? specOf(world, track).boxes + grown) + boxesFromStunts(world, actor, { handle: handleOf(track), first });
  return Array.from({ length: Math.min(MOST_BOXES, length) }, (_, index) => stressOf(rules).valueOf(index));
}

const plainBoxes = (_: World, { boxes }: Track): number[] => Array.from({ length: boxes }, () => 1);

const consequence: TrackKind = {
  absorbs: "aspect",
  fields: () => ["shifts", "period", "follows", "from"],
  inUse: isOpenSlot,
  boxes: plainBoxes,
};

export const TRACK_KINDS: Record<string, TrackKind> = {
  stress: {
    absorbs: "boxes",
    fields: ({ toughness }) => (toughness.length > 0 ? ["boxes", "follows"] : ["boxes"]),
    inUse: (world, track, all) => stressOf(world.rules).kept && serves(world, track, all),
    boxes: stressBoxes,
    clearsOn: ({ recovery }) => recovery.stressClears,
  },
  consequence,
  condition: { ...consequence, namesAspect: true },
  // Its one box says that it is spent.
  extreme: { absorbs: "lastResort", fields: () => ["shifts"], inUse: isOpenSlot, boxes: () => [1] },
  countdown: { absorbs: "never", fields: () => ["boxes"], inUse: () => true, boxes: plainBoxes },
};
