import { CAMPAIGN, mapDefined, parentOf, patch, type Ref } from "../../base/index.ts";
import { childrenOf, ITEMS, type Tx, type World } from "../../engine/index.ts";
import { type Aspect, aspectsOn, findPerson, type Person } from "../../model/index.ts";
import { type Clears, isSharedRow, type Period, recovers, trackRows } from "../../options/index.ts";
import { removeAspect } from "../../scenes/index.ts";
import { renewStunts } from "../stunts/stunt.ts";
import { clearsOf, consequenceIn, kindOfTrack, slotsFor, specOf, type Track } from "./track.ts";

/** A consequence or condition in its slot. */
export interface Wound {
  aspect: Aspect;
  slot: Track;
  shifts: number;
  period: Period;
  /** How many ends of its period must still pass, or null until it is treated. */
  left: number | null;
}

/** Where nothing is rolled: the end of this scene, of the next session, of this scenario. A session ends when the next begins. */
const UNTREATED_WAIT: Record<Period, number> = { scene: 1, session: 2, scenario: 1, breakthrough: 1 };

/** The consequences and conditions that recover with treatment or time. `person` may be the campaign, for the party's. */
export function woundsOf(world: World, person: { ref: Ref }): Wound[] {
  if (aspectsOn(world, person.ref).every(({ slot }) => !slot)) return [];
  return mapDefined(slotsFor(world, person.ref), (slot) => {
    const aspect = consequenceIn(world, slot);
    if (!aspect) return undefined;
    const spec = specOf(world, slot);
    const { shifts, period } = spec;
    const clears = clearsOf(world.rules, kindOfTrack(slot), spec);
    if (!recovers(clears)) return undefined;
    const left =
      aspect.recovering ?? (world.rules.recovery.roll || clears === "treated" ? null : UNTREATED_WAIT[period]);
    return { aspect, slot, shifts, period, left };
  });
}

/** Ends a period: the tracks that it clears, and one step for the consequences that wait for it. */
export function passPeriod(tx: Tx, person: { ref: Ref }, ended: Period): void {
  clearTracks(tx, person, ended);
  for (const { aspect, period, left } of woundsOf(tx, person)) {
    if (period !== ended || left === null) continue;
    if (left > 1) tx.edit(aspect).recovering = left - 1;
    else removeAspect(tx, aspect);
  }
}

/** Puts a track back as it starts. As with fate points, a pool keeps what it has beyond that, unless it starts empty. */
function resetTrack(tx: Tx, track: Track): void {
  const aspect = consequenceIn(tx, track);
  if (aspect) removeAspect(tx, aspect);
  if (track.marked.length === 0 && track.spent === 0) return;
  patch(tx.edit(track), { marked: [], spent: specOf(tx, track).boxes > 0 ? Math.min(0, track.spent) : 0 });
}

/** Each mark moves one box down, and a pool regains a point. */
function slideTrack(tx: Tx, track: Track): void {
  const marked = track.marked.filter((box) => box > 0).map((box) => box - 1);
  patch(tx.edit(track), { marked, spent: track.spent > 0 ? track.spent - 1 : track.spent });
}

export function clearTracks(tx: Tx, person: { ref: Ref }, ended: Clears): void {
  for (const track of childrenOf(tx, person.ref, "track")) {
    const clears = clearsOf(tx.rules, kindOfTrack(track), specOf(tx, track));
    if (clears === ended) resetTrack(tx, track);
    else if (clears === "slide" && ended === "scene") slideTrack(tx, track);
  }
}

/** The campaign, if it holds tracks that the party shares. */
export function partyHolder(tx: Tx): { ref: Ref }[] {
  if (!trackRows(tx.rules).some(isSharedRow)) return [];
  tx.relyOn(CAMPAIGN, ITEMS);
  return [{ ref: CAMPAIGN }];
}

function bringBack(tx: Tx, person: Person): void {
  if (findPerson(tx, person.ref)?.takenOut) tx.edit(person).takenOut = false;
}

/** A PC who was taken out is back once the conflict is over. Under some rules stress clears now too. */
export function recoverAfterConflict(tx: Tx, person: Person): void {
  if (person.type === "character") bringBack(tx, person);
  clearTracks(tx, person, "conflict");
  renewStunts(tx, person.ref, "conflict");
}

/** What heals or comes back when a scene ends. */
export function recoverAfterScene(tx: Tx, person: Person): void {
  recoverAfterConflict(tx, person);
  bringBack(tx, person);
  renewStunts(tx, person.ref, "scene");
  passPeriod(tx, person, "scene");
}

/** What heals or comes back when a game session begins. */
export function recoverAtSession(tx: Tx, person: Person): void {
  renewStunts(tx, person.ref, "session");
  passPeriod(tx, person, "session");
}

export function findWound(world: World, aspect: Ref): Wound | undefined {
  return woundsOf(world, { ref: parentOf(aspect) }).find((wound) => wound.aspect.ref === aspect);
}

/** Starts the wait. It is a whole period, so the one that is `underWay` does not count. */
export function startRecovery(tx: Tx, { aspect, period }: Wound, underWay: boolean): void {
  tx.edit(aspect).recovering = underWay && period !== "breakthrough" ? 2 : 1;
}
