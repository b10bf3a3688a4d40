import { patch, type Ref, refuse } from "../base/index.ts";
import { emit, type Tx, type World } from "../engine/index.ts";
import {
  type Fight,
  type Fighter,
  fightOf,
  isLoose,
  type Member,
  needFighter,
  orderOf,
  playsMember,
} from "../model/index.ts";
import { applyCircumstances } from "./circumstance.ts";

declare module "../engine/events.ts" {
  interface Events {
    /** A turn or a round begins, or play stops, so that the order can no longer change. */
    orderFixed: { encounter: Ref };
    /** The GM starts an encounter, or resumes it after new initiative checks. */
    encounterStarting: { encounter: Ref };
    turnBegan: Fighter;
    /** A round of an encounter, or an exchange of a contest, is over. */
    exchangeEnded: object;
    /** Nobody is left to act, or the GM moves on. A listener can still give someone a place in the round. */
    turnsRanOut: { encounter: Ref };
    /** Someone has joined or left, or is out or back in. */
    rosterChanged: { encounter: Ref };
  }
}

function beginTurn(tx: Tx, { fight, member }: Fighter): void {
  emit(tx, "orderFixed", { encounter: fight.encounter.ref });
  // With one who is out back in, or without this one, the turn might have gone to another.
  for (const { id, person } of fight.members)
    if (person.takenOut || id === member.id) tx.relyOn(person.ref, "takenOut");
  orderOf(fight).claim?.(tx, fight, member);
  const encounter = tx.edit(fight.encounter);
  encounter.last = encounter.current || encounter.last;
  if (!orderOf(fight).together) encounter.acted.push(member.id);
  encounter.current = member.id;
  emit(tx, "turnBegan", { fight, member });
}

/** Begins the next turn, where the order decides whose it is. */
function carryOn(tx: Tx, ref: Ref): void {
  const fight = fightOf(tx, ref);
  const member = isLoose(fight) ? undefined : orderOf(fight).next?.(tx, fight);
  if (member) beginTurn(tx, { fight, member });
}

export function beginRound(tx: Tx, ref: Ref): void {
  emit(tx, "orderFixed", { encounter: ref });
  applyCircumstances(tx, ref);
  const encounter = tx.edit(fightOf(tx, ref).encounter);

  patch(encounter, { round: encounter.round + 1, checking: false, current: "", acted: [], slots: [] });
  const fight = fightOf(tx, ref);
  orderOf(fight).beginRound?.(tx, fight);
  carryOn(tx, ref);
}

/** Stops play until everyone has checked initiative again. */
export function callRecheck(tx: Tx, ref: Ref): void {
  emit(tx, "orderFixed", { encounter: ref });
  const { encounter, members } = fightOf(tx, ref);
  patch(tx.edit(encounter), { checking: true, recheck: false, current: "", last: "", opening: "" });
  for (const { combatant } of members) patch(tx.edit(combatant), { initiative: null, bid: false });
}

export function endRound(tx: Tx, ref: Ref): void {
  emit(tx, "turnsRanOut", { encounter: ref });
  const encounter = tx.edit(fightOf(tx, ref).encounter);
  patch(encounter, { last: encounter.current || encounter.last, current: "", opening: "" });
  emit(tx, "exchangeEnded", {});
  const { clock } = encounter;
  if (clock.used < clock.limit && ++clock.used === clock.limit) emit(tx, "news", { kind: "timeUp" });
  if (encounter.recheck) callRecheck(tx, ref);
  else beginRound(tx, ref);
}

export const anyoneWaiting = (fight: Fight): boolean => fight.members.some(({ waiting }) => waiting);

/** Who would act next if nobody chose. */
export function nextUp(world: World, fight: Fight): Member | undefined {
  const order = orderOf(fight);
  return order.suggest?.(fight) ?? order.next?.(world, fight) ?? fight.members.find(({ waiting }) => waiting);
}

export function endTurn(tx: Tx, fight: Fight): void {
  const { ref } = fight.encounter;
  if (!anyoneWaiting(fight)) emit(tx, "turnsRanOut", { encounter: ref });
  if (!anyoneWaiting(fightOf(tx, ref))) return endRound(tx, ref);
  const encounter = tx.edit(fight.encounter);
  patch(encounter, { last: encounter.current || encounter.last, current: "" });
  carryOn(tx, encounter.ref);
}

/** Call after any change to who is in a fight. If whoever was up has left, play moves on. */
export function rosterChanged(tx: Tx, ref: Ref): void {
  const fight = fightOf(tx, ref);
  if (fight.running && fight.encounter.current && !fight.current && fight.members.some(({ able }) => able)) {
    patch(tx.edit(fight.encounter), { last: fight.encounter.current, current: "" });
    if (anyoneWaiting(fight)) carryOn(tx, ref);
    else if (orderOf(fight).fixed) endRound(tx, ref);
  }
  emit(tx, "rosterChanged", { encounter: ref });
}

/** Gives a member the turn, which ends the current one. After a round's last turn, it opens the next round. */
export function giveTurn(tx: Tx, { fight, member }: Fighter, asGm = tx.user.gm): void {
  if (!fight.running) refuse("notStarted");
  if (!member.able) refuse("outOfFight", { name: member.combatant.name });
  const opensRound = !anyoneWaiting(fight);
  if (!member.waiting && !opensRound)
    refuse(member.acted ? "hasActed" : "cannotActYet", { name: member.combatant.name });
  const own = isLoose(fight) && playsMember(tx, tx.user, member);
  if (!asGm && !own) orderOf(fight).allowTurn(tx, tx.user, fight, member);
  if (opensRound) endRound(tx, fight.encounter.ref);
  const fighter = needFighter(tx, member.combatant.ref);
  if (fighter.fight.running && fighter.member.waiting && !(opensRound && fighter.fight.current)) beginTurn(tx, fighter);
}
