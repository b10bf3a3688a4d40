import { refuse } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import { type Fight, type Member, playsMember, type Slot, type TurnOrder } from "../../model/index.ts";

/** Highest Delta first; on equal Deltas a PC slot. */
const byDelta = (a: Slot, b: Slot): number => b.delta - a.delta || Number(b.side === "pcs") - Number(a.side === "pcs");
const byPlace = (a: Slot, b: Slot): number =>
  Number(a.late) - Number(b.late) || byDelta(a, b) || (a.id < b.id ? -1 : 1);

function slotFor({ id, team, combatant }: Member, taken: ReadonlySet<string>, late = false): Slot {
  let count = 0;
  while (taken.has(`${id}-${count}`)) count++;
  return { id: `${id}-${count}`, side: team, delta: combatant.initiative ?? 0, from: id, by: "", late };
}

function waitingBySide(members: Member[]): Map<string, Member[]> {
  const pools = new Map<string, Member[]>();
  for (const member of members.filter(({ waiting }) => waiting)) {
    const pool = pools.get(member.team) ?? [];
    pools.set(member.team, pool);
    pool.push(member);
  }
  return pools;
}

/**
 * This round's slots: those taken, then those unused. Each pool has exactly as many unused slots as members who can
 * still act. A pool with too many loses its last ones, and one with too few gains them at the end.
 */
export function slotsOf({ encounter, members }: Fight): Slot[] {
  const ids = new Set(encounter.slots.map(({ id }) => id));
  const unused = [...waitingBySide(members)].flatMap(([side, waiting]) => {
    const pool = encounter.slots.filter((slot) => slot.side === side);
    const kept = pool
      .filter(({ by }) => !by)
      .toSorted(byPlace)
      .slice(0, waiting.length);
    if (kept.length === waiting.length) return kept;
    const yielded = new Set(pool.map(({ from }) => from));
    const newcomers = waiting.toSorted((a, b) => Number(yielded.has(a.id)) - Number(yielded.has(b.id)));
    return [...kept, ...newcomers.slice(0, waiting.length - kept.length).map((member) => slotFor(member, ids, true))];
  });
  return [...encounter.slots.filter(({ by }) => by), ...unused.toSorted(byPlace)];
}

/** The slot that is up, while nobody has the turn. */
export const openSlot = (fight: Fight): Slot | undefined =>
  fight.current || fight.encounter.gmIsUp ? undefined : slotsOf(fight).find(({ by }) => !by);

/** The slots that a user is shown. Neither a hidden combatant's slot nor the count of slots gives them away. */
function visibleSlots(fight: Fight, unseen: Member[]): Slot[] {
  const hidden = new Set(unseen.map(({ id }) => id));
  const slots = slotsOf(fight).filter(({ by }) => !hidden.has(by));
  const dropped = [...waitingBySide(unseen)].flatMap(([side, waiting]) => {
    const unused = slots.filter((slot) => slot.side === side && !slot.by).toReversed();
    return unused.toSorted((a, b) => Number(hidden.has(b.from)) - Number(hidden.has(a.from))).slice(0, waiting.length);
  });
  return slots.filter((slot) => !dropped.includes(slot));
}

/** Gives a member who checks in mid-round their slot. `fight` is the encounter as it stood before the check. */
function addSlot(tx: Tx, fight: Fight, member: Member, delta: number): void {
  const slots = slotsOf(fight);
  const own = slots.find(({ from, by }) => from === member.id && !by);
  if (!own && (member.acted || member.combatant.initiative !== null)) return;
  const others = slots.filter((slot) => slot !== own);
  const slot = { ...slotFor(member, new Set(others.map(({ id }) => id))), delta };
  slot.late = others.some((other) => other.by && byDelta(slot, other) < 0);
  tx.edit(fight.encounter).slots = [...others, slot];
}

/** Each check yields a slot for its pool, and any member who has not acted may take it. */
export const pooled: TurnOrder = {
  checked: true,
  redact(fight, unseen) {
    const slots = visibleSlots(fight, fight.members.filter(unseen));
    // The slot that is up may be one that is not shown. The first of its pool then stands for it.
    const up = openSlot(fight);
    return { slots, gmIsUp: !!up && slots.find(({ by }) => !by)?.side !== up.side };
  },
  checkedLate: addSlot,
  holdPlaces: (tx, fight) => void (tx.edit(fight.encounter).slots = slotsOf(fight)),
  checkers: (fight) => fight.members.filter(({ able }) => able),

  beginRound(tx, fight) {
    const slots = fight.members.filter(({ waiting }) => waiting).map((member) => slotFor(member, new Set()));
    tx.edit(fight.encounter).slots = slots.toSorted(byPlace);
  },

  foresee(_, fight) {
    const pools = waitingBySide(
      fight.members.toSorted((a, b) => (b.combatant.initiative ?? 0) - (a.combatant.initiative ?? 0)),
    );
    return slotsOf(fight).flatMap(({ by, side }) => (!by && pools.get(side)?.shift()) || []);
  },

  suggest(fight) {
    const slot = openSlot(fight);
    const pool = fight.members.filter(({ waiting, team }) => waiting && team === slot?.side);
    return pool.find(({ id }) => id === slot?.from) ?? pool[0];
  },

  allowTurn(world, user, fight, member) {
    if (!playsMember(world, user, member)) refuse("notAllowed");
    if (openSlot(fight)?.side !== member.team) refuse("notYourSlot");
  },

  claim(tx, fight, member) {
    const slots = slotsOf(fight);
    const slot = slots.find(({ side, by }) => side === member.team && !by) ?? refuse("notYourSlot");
    const [taken, unused] = [slots.filter(({ by }) => by), slots.filter((other) => !other.by && other !== slot)];
    tx.edit(fight.encounter).slots = [...taken, { ...slot, by: member.id }, ...unused];
  },
};
