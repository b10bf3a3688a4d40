import {
  CAMPAIGN,
  idOf,
  itemRef,
  mapDefined,
  parentOf,
  type Ref,
  refuse,
  type Say,
  sum,
  Table,
} from "../../base/index.ts";
import { childrenOf, find, ITEMS, need, type Tx, type World } from "../../engine/index.ts";
import { type Aspect, aspectsOn, asTrait, handleOf, type ItemBase, nextSort, type Trait } from "../../model/index.ts";
import {
  type Clears,
  CLEARS_IN,
  isSharedRow,
  nameOf,
  type Period,
  type Rules,
  type TrackList,
  type TrackRolls,
  type TrackRow,
  trackRows,
} from "../../options/index.ts";
import { effectOf } from "../stunts/effect.ts";
import { type Stunt, stuntProblem, stuntsOf } from "../stunts/stunt.ts";

/** All that a track says of itself. A row of the rules has those that its list uses. */
export interface TrackSpec {
  /** For a pool, the points that it starts with and comes back to. */
  boxes: number;
  /** What a consequence in this slot absorbs, or each box of a condition. */
  shifts: number;
  /** A condition's boxes. */
  times: number;
  /** The handle of the trait that adds boxes. On reaching `from` it gives a condition `more`, or with 0 opens the slot. */
  follows: string;
  from: number;
  more: number;
  /** What recovery in this slot is counted in. */
  period: Period;
  /** Keys of the traits whose attacks it is meant for, and whether it takes no others. */
  hitBy: string[];
  only: boolean;
  clears: Clears;
  /** The event that clears it, where that is done by hand. */
  until: string;
  /** Whether it can be marked to add its value to a roll. */
  spend: boolean;
  /** The boxes whose number it can be rolled at. */
  rolls: TrackRolls;
  startsMarked: boolean;
  /** Whether a pool holds at most a point for each PC. */
  perPlayer: boolean;
}

/** A row of boxes, a pool of points, or a slot for a consequence. A condition is a slot whose aspect is the slot's own name. */
export interface Track extends ItemBase, TrackSpec {
  type: "track";
  /** A key of `trackKinds`. */
  kind: string;
  /** Its key in the rules, or "". */
  key: string;
  /** Whether the rules' track of that key sets its numbers. */
  byRules: boolean;
  /** Indexes of the boxes that are not as they start. Read them with `boxesOf`. */
  marked: number[];
  /** How far a pool is below its starting points. */
  spent: number;
}

declare module "../../engine/entities.ts" {
  interface Entities {
    track: Track;
  }
}

export type NewTrack = Pick<Track, "name"> & Partial<Omit<Track, "type" | "ref">>;

export function newTrack(fields: NewTrack): Omit<Track, "ref"> {
  const track: Omit<Track, "ref"> = {
    type: "track",
    name: "",
    sort: 0,
    description: "",
    grantedBy: "",
    kind: "stress",
    key: "",
    boxes: 2,
    shifts: 2,
    times: 1,
    follows: "",
    from: 5,
    more: 0,
    perPlayer: false,
    period: "scene",
    only: false,
    clears: "usual",
    until: "",
    spend: false,
    rolls: "never",
    startsMarked: false,
    byRules: false,
    hitBy: [],
    marked: [],
    spent: 0,
  };
  return Object.assign(track, fields);
}

/** A new track that follows a row of the rules. */
export function trackFromRow(row: TrackRow, say: Say): Omit<Track, "ref"> {
  const track = newTrack({ name: nameOf(row, say), key: row.key, byRules: true });
  if ("kind" in row) track.kind = row.kind;
  return Object.assign(track, termsUnder(row, track));
}

export function createTrack(tx: Tx, actor: Ref, fields: NewTrack): Track {
  return tx.create<Track>({ ...newTrack(fields), ref: itemRef(actor, tx.newId()), sort: nextSort(tx, actor) });
}

export interface Box {
  index: number;
  /** The shifts that it absorbs. */
  value: number;
  marked: boolean;
}

/**
 * How a track takes a hit: in its boxes, by holding an aspect, or once and in place of one of its owner's aspects. One
 * that takes none either pays costs, or only counts.
 */
type Absorbing = "boxes" | "aspect" | "lastResort" | "costs" | "never";

export interface TrackKind {
  absorbs: Absorbing;
  /** The list of the rules that such a track belongs in. */
  list?: TrackList;
  /** The terms that mean something for it. */
  fields: (rules: Rules) => (keyof TrackSpec)[];
  /** Whether it counts under the world's rules. `all` are its owner's tracks. */
  inUse: (world: World, track: Track, all: Track[]) => boolean;
  /** What each of its boxes is worth. */
  boxes: (world: World, track: Track) => number[];
  /** Which of them are marked, where that is not simply `marked`. */
  marks?: (world: World, track: Track) => number[];
  /** What clears it, unless it says otherwise. */
  clearsOn?: (rules: Rules) => Clears;
  /** Whether it holds points in place of boxes. */
  pool?: boolean;
  /** Whether it can always be spent on a roll. */
  spends?: boolean;
  /** Whether its boxes are marked as one. */
  together?: boolean;
  /** Whether the aspect that it holds takes the track's own name. */
  namesAspect?: boolean;
}

export const trackKinds = new Table<TrackKind>();

/** A track of an unknown kind keeps its data, and is not in use. */
export const kindOfTrack = ({ kind }: { kind: string }): TrackKind | undefined => trackKinds.get(kind);

export function ruleFor({ rules }: World, { key }: Track): TrackRow | undefined {
  const isIt = (row: TrackRow): boolean => row.key === key;
  return key ? (rules.tracks.find(isIt) ?? rules.consequences.find(isIt) ?? rules.resources.find(isIt)) : undefined;
}

/** The terms are named one by one, since spreading a row over a track is very slow. */
function termsUnder(row: Partial<TrackSpec>, track: TrackSpec): TrackSpec {
  return {
    boxes: row.boxes ?? track.boxes,
    shifts: row.shifts ?? track.shifts,
    times: row.times ?? track.times,
    follows: row.follows ?? track.follows,
    from: row.from ?? track.from,
    more: row.more ?? track.more,
    period: row.period ?? track.period,
    hitBy: row.hitBy ?? track.hitBy,
    only: row.only ?? track.only,
    clears: row.clears ?? track.clears,
    until: row.until ?? track.until,
    spend: row.spend ?? track.spend,
    rolls: row.rolls ?? track.rolls,
    startsMarked: row.startsMarked ?? track.startsMarked,
    perPlayer: row.perPlayer ?? track.perPlayer,
  };
}

/** A track's terms under the world's rules. */
export function specOf(world: World, track: Track): TrackSpec {
  const row = track.byRules && ruleFor(world, track);
  return row ? termsUnder(row, track) : track;
}

/** What clears a track. It is "usual" only for a slot that recovers as the rules say. */
export function clearsOf(rules: Rules, kind: TrackKind | undefined, { clears }: Pick<TrackSpec, "clears">): Clears {
  const known = clears !== "usual" && !!kind?.list && CLEARS_IN[kind.list].includes(clears);
  return known ? clears : (kind?.clearsOn?.(rules) ?? "hand");
}

/** The consequence in a slot, if it is taken. */
export function consequenceIn(world: World, slot: Track): Aspect | undefined {
  const id = idOf(slot.ref);
  return aspectsOn(world, parentOf(slot.ref)).find((aspect) => aspect.slot === id);
}

/** The consequence slot that a stunt adds, under the stunt's own ref. It outlasts its row for as long as it is taken. */
function slotOfStunt(world: World, stunt: Stunt): Track | undefined {
  const [size] = stunt.rows.flatMap((row) => effectOf(row)?.slot?.(row) ?? []);
  const { ref, name, sort } = stunt;
  const taken = aspectsOn(world, parentOf(ref)).some(({ slot }) => slot === idOf(ref));
  if (!taken && (size === undefined || stuntProblem(world, stunt))) return undefined;
  const { shifts, period } = newTrack({ name, ...(size && { shifts: size }) });
  const like = world.rules.consequences.find((each) => each.shifts === shifts);
  return { ...newTrack({ name, sort, kind: "consequence", shifts, period: like?.period ?? period }), ref };
}

/** The track with this ref, which for the slot that a stunt adds is the stunt's. */
export function needTrackAt(world: World, ref: Ref): Track {
  const item = need(world, ref, "track", "stunt");
  return item.type === "track" ? item : (slotOfStunt(world, item) ?? refuse("gone"));
}

/** Someone's tracks that are in use and absorb in one of these ways, or in any. The rest keep their marks, and wait. */
export function tracksOf(world: World, actor: Ref, ...ways: Absorbing[]): Track[] {
  const all = childrenOf(world, actor, "track");
  const added =
    ways.length === 0 || ways.includes("aspect")
      ? mapDefined(stuntsOf(world, actor), (stunt) => slotOfStunt(world, stunt))
      : [];
  return [...all, ...added].filter((track) => {
    const kind = kindOfTrack(track);
    return kind && (ways.length === 0 || ways.includes(kind.absorbs)) && kind.inUse(world, track, all);
  });
}

/** The slots that hold an aspect while they are taken, smallest first. */
export function slotsFor(world: World, actor: Ref): Track[] {
  return tracksOf(world, actor, "aspect").toSorted((a, b) => specOf(world, a).shifts - specOf(world, b).shifts);
}

/** The tracks that a PC shares with the party. The campaign holds them. */
export function sharedTracks(world: World, actor: Ref, ...ways: Absorbing[]): Track[] {
  if (!trackRows(world.rules).some(isSharedRow) || !find(world, actor, "character")) return [];
  world.relyOn?.(CAMPAIGN, ITEMS);
  return tracksOf(world, CAMPAIGN, ...ways).filter((track) => kindOfTrack(track)?.list);
}

/** Someone's own track of this handle, or the party's. */
export const findTrack = (world: World, actor: Ref, handle: string): Track | undefined =>
  [...tracksOf(world, actor), ...sharedTracks(world, actor)].find((track) => handleOf(track) === handle);

export function boxesOf(world: World, track: Track): Box[] {
  const kind = kindOfTrack(track);
  const marks = kind?.marks?.(world, track) ?? track.marked;
  return (kind?.boxes(world, track) ?? []).map((value, index) => ({ index, value, marked: marks.includes(index) }));
}

/** The stress tracks that stand for harm in general, and not for one kind of attack alone. */
export const barTracks = (world: World, actor: Ref): Track[] =>
  tracksOf(world, actor, "boxes").filter((track) => !specOf(world, track).only);

/** Someone's unmarked stress boxes out of all of them, for a token's bar. */
export function stressBar(world: World, actor: Ref): { value: number; max: number } {
  const boxes = barTracks(world, actor).flatMap((track) => boxesOf(world, track));
  return { value: boxes.filter(({ marked }) => !marked).length, max: boxes.length };
}

export const worth = (boxes: Box[]): number => sum(boxes.map(({ value }) => value));

/** Someone's tracks that can be rolled, each as a trait that stands alone. */
export function rolledTracks(world: World, actor: Ref): Trait[] {
  const { rules } = world;
  const isRolled = ({ rolls }: { rolls: TrackRolls }): boolean => rolls !== "never";
  if (!childrenOf(world, actor, "track").some(isRolled) && !trackRows(rules).some(isRolled)) return [];
  return tracksOf(world, actor).flatMap((track) => {
    const { rolls } = specOf(world, track);
    if (rolls === "never" || !kindOfTrack(track)?.fields(rules).includes("rolls")) return [];

    const count = boxesOf(world, track).filter(({ marked }) => marked === (rolls === "marked")).length;
    return asTrait(track, count + rules.npcOffset);
  });
}
