import { parentOf, type Ref } from "../../base/index.ts";
import { childrenOf, type Tx, type World } from "../../engine/index.ts";
import { type Aspect, findPerson, type Person } from "../../model/index.ts";
import type { Period } from "../../options/index.ts";
import { removeAspect } from "../../scenes/index.ts";
import { type Stunt, stuntsOf } from "../stunts/stunt.ts";
import { consequenceIn, kindOfTrack, slotsFor, specOf, type Track } from "./track.ts";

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

export function woundsOf(world: World, person: Person): Wound[] {
  return slotsFor(world, person.ref).flatMap((slot) => {
    const aspect = consequenceIn(world, slot);
    if (!aspect) return [];
    const { shifts, period } = specOf(world, slot);
    const left = aspect.recovering ?? (world.rules.recovery.roll ? null : UNTREATED_WAIT[period]);
    return [{ aspect, slot, shifts, period, left }];
  });
}

/** Counts one end of a period against the consequences that wait for it. */
export function passPeriod(tx: Tx, person: Person, ended: Period): void {
  for (const { aspect, period, left } of woundsOf(tx, person)) {
    if (period !== ended || left === null) continue;
    if (left > 1) tx.edit(aspect).recovering = left - 1;
    else removeAspect(tx, aspect);
  }
}

function clearTracks(tx: Tx, person: Person, ended: string): void {
  for (const track of childrenOf(tx, person.ref, "track"))
    if (kindOfTrack(track)?.clearsOn?.(tx.rules) === ended) tx.edit(track).marked = [];
}

function renewStunts(tx: Tx, person: Person, ...limits: Stunt["per"][]): void {
  for (const stunt of stuntsOf(tx, person.ref)) if (limits.includes(stunt.per)) tx.edit(stunt).used = 0;
}

/** A PC who was taken out is back once the conflict is over. Under some rules stress clears now too. */
export function recoverAfterConflict(tx: Tx, person: Person): void {
  if (person.type === "character") tx.edit(person).takenOut = false;
  clearTracks(tx, person, "conflict");
}

/** What heals or comes back when a scene ends. */
export function recoverAfterScene(tx: Tx, person: Person): void {
  recoverAfterConflict(tx, person);
  tx.edit(person).takenOut = false;
  clearTracks(tx, person, "scene");
  renewStunts(tx, person, "scene");
  passPeriod(tx, person, "scene");
}

/** What heals or comes back when a game session begins. */
export function recoverAtSession(tx: Tx, person: Person): void {
  clearTracks(tx, person, "session");
  renewStunts(tx, person, "session");
  passPeriod(tx, person, "session");
}

export function findWound(world: World, aspect: Ref): Wound | undefined {
  const person = findPerson(world, parentOf(aspect));
  return person && woundsOf(world, person).find((wound) => wound.aspect.ref === aspect);
}

/** Starts the wait. It is a whole period, so the one that is `underWay` does not count. */
export function startRecovery(tx: Tx, { aspect, period }: Wound, underWay: boolean): void {
  tx.edit(aspect).recovering = underWay && period !== "breakthrough" ? 2 : 1;
}
