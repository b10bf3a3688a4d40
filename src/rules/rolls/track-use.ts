import type * as v from "valibot";
import { ASPECT_BONUS, is, type Ref, refuse, sum } from "../base/index.ts";
import { childrenOf, command, find, need, type Tx, type User, type World } from "../engine/index.ts";
import { type Entry, needSide, playsSide, type RollCard, rolledCount, type Side } from "../model/index.ts";
import { markBox, openBoxes, unmarkBox } from "../people/harm/marks.ts";
import { changePool, pointsIn, refundPool } from "../people/harm/pools.ts";
import { boxesOf, kindOfTrack, ruleFor, sharedTracks, specOf, type Track, tracksOf } from "../people/harm/track.ts";
import { editOpen } from "../sight/index.ts";
import { totalChanged } from "./life-cycle.ts";
import { addEntry, needRollCard } from "./side.ts";

// Boxes, slots and points that are spent on a roll. Each is a modifier whose source is its track, and `paid` its box.

/** One way to spend a track on a roll. */
interface Spending {
  box: number;
  value: number;
  /** Whether there is such a box, or a point, left. */
  open: boolean;
}

export function spendingsOf(world: World, track: Track): Spending[] {
  if (kindOfTrack(track)?.pool) return [{ box: 0, value: ASPECT_BONUS, open: pointsIn(world, track) > 0 }];
  const open = openBoxes(world, track);
  const all = boxesOf(world, track).map(({ value }) => value);
  const values = kindOfTrack(track)?.together ? [sum(all)] : [...new Set(all)].filter((value) => value > 0);
  return values.map((value) => {
    const free = open.find((box) => box.value === value);
    return { value, box: free?.index ?? all.indexOf(value), open: !!free };
  });
}

export function isSpendable(world: World, track: Track): boolean {
  const kind = kindOfTrack(track);
  return !!kind?.spends || (specOf(world, track).spend && !!kind?.fields(world.rules).includes("spend"));
}

/** The tracks that a user may spend on a side's roll: its own and the party's, of which some are only for others. */
export function spendableTracks(world: World, user: User, card: RollCard, side: Side): Track[] {
  if (!side.who) return [];
  const plays = playsSide(world, user, card, side);
  const shared = sharedTracks(world, side.who).filter((track) => {
    const row = ruleFor(world, track);
    return row && "forOthers" in row && row.forOthers ? user.gm || (!plays && !!user.character) : plays;
  });
  const own = plays && childrenOf(world, side.who, "track").some((track) => isSpendable(world, track));
  return [...(own ? tracksOf(world, side.who) : []), ...shared].filter((track) => isSpendable(world, track));
}

export const spentFrom = (card: RollCard, side: Side, track: Ref): Entry | undefined =>
  card.entries.find((entry) => entry.side === side.id && entry.source === track);

/** If an entry was paid for from a track, takes it off a card's draft and gives that back. */
export function withdrawSpending(tx: Tx, card: RollCard, entry: Entry): void {
  const track = find(tx, entry.source, "track");
  if (!track || entry.kind !== "modifier") return;
  card.entries = card.entries.filter(({ id }) => id !== entry.id);
  if (kindOfTrack(track)?.pool) refundPool(tx, track, 1);
  else unmarkBox(tx, track, entry.paid);
}

const input = { card: is.ref, side: is.id, track: is.ref };
type Input = v.InferOutput<v.ObjectSchema<typeof input, undefined>>;

function maySpend(tx: Tx, { card: ref, side, track }: Input): boolean {
  const card = needRollCard(tx, ref);
  return spendableTracks(tx, tx.user, card, needSide(card, side)).some((each) => each.ref === track);
}

function opened(tx: Tx, given: Input): { card: RollCard; side: Side; track: Track } {
  const card = editOpen(tx, needRollCard(tx, given.card));
  const side = needSide(card, given.side);
  return side.settled ? refuse("closed") : { card, side, track: need(tx, given.track, "track") };
}

export const spendCommands = {
  /** Adds a box's value to a roll, or a point's. A track is spent once on a roll. */
  "roll.spend": command({
    input: { ...input, value: is.whole(1) },
    who: maySpend,
    decide(tx, given) {
      const { card, side, track } = opened(tx, given);
      const { name, ref: source } = track;
      if (spentFrom(card, side, source)) refuse("spentOnCard", { name });
      const { box, value } = spendingsOf(tx, track).find((each) => each.value === given.value) ?? refuse("changed");
      if (kindOfTrack(track)?.pool) changePool(tx, track, -1);
      else markBox(tx, track, box);
      addEntry(tx, card, { side: side.id, kind: "modifier", label: name, value, source, paid: box });
      totalChanged(tx, card, side);
    },
  }),

  /** Takes it back, until dice fall or someone answers. */
  "roll.unspend": command({
    input,
    who: maySpend,
    decide(tx, given) {
      const { card, side, track } = opened(tx, given);
      const entry = spentFrom(card, side, track.ref) ?? refuse("changed");
      const fresh = entry === card.entries.at(-1) && entry.after === rolledCount(card) && entry.user === tx.user.id;
      if (!tx.user.gm && (!fresh || card.sides.some(({ settled }) => settled))) refuse("answered");
      withdrawSpending(tx, card, entry);
      totalChanged(tx, card, side);
    },
  }),
};
