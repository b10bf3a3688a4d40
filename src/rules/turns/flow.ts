import { dropGuard } from "../conflict/full-defence.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { find, type World } from "../engine/world.ts";
import { applyCircumstances } from "./circumstance.ts";
import { fightOf, needSeat, playsMember, type Fight, type Member, type Seat } from "./fight.ts";
import { isLoose, orderOf } from "./orders/orders.ts";

export function closeInitiativeCard(tx: Tx, ref: Ref): void {
  const { encounter } = fightOf(tx, ref);
  const card = find(tx, encounter.card, "initiative");
  if (card) tx.edit(card).open = false;
  tx.edit(encounter).card = "";
}

function beginTurn(tx: Tx, { fight, member }: Seat): void {
  closeInitiativeCard(tx, fight.encounter.ref);
  orderOf(fight).claim?.(tx, fight, member);
  const encounter = tx.edit(fight.encounter);
  encounter.last = encounter.current || encounter.last;
  if (!orderOf(fight).together) encounter.acted.push(member.id);
  encounter.current = member.id;
  dropGuard(tx, member);
  tx.edit(member.combatant).block = null;
}

/** Begins the next turn, where the order decides whose it is. */
function carryOn(tx: Tx, ref: Ref): void {
  const fight = fightOf(tx, ref);
  const member = isLoose(fight) ? undefined : orderOf(fight).next?.(tx, fight);
  if (member) beginTurn(tx, { fight, member });
}

export function beginRound(tx: Tx, ref: Ref): void {
  closeInitiativeCard(tx, ref);
  applyCircumstances(tx, ref);
  const encounter = tx.edit(fightOf(tx, ref).encounter);
  encounter.previous = { acted: encounter.acted, slots: encounter.slots };
  Object.assign(encounter, { round: encounter.round + 1, checking: false, current: "", acted: [], slots: [] });
  const fight = fightOf(tx, ref);
  orderOf(fight).beginRound?.(tx, fight);
  carryOn(tx, ref);
}

/** Stops play until everyone has checked initiative again. */
export function callRecheck(tx: Tx, ref: Ref): void {
  closeInitiativeCard(tx, ref);
  const { encounter, members } = fightOf(tx, ref);
  Object.assign(tx.edit(encounter), { checking: true, recheck: false, current: "", last: "", opening: "" });
  for (const { combatant } of members) Object.assign(tx.edit(combatant), { initiative: null, bid: false });
}

export function endRound(tx: Tx, ref: Ref): void {
  const encounter = tx.edit(fightOf(tx, ref).encounter);
  Object.assign(encounter, { last: encounter.current || encounter.last, current: "", opening: "" });
  if (encounter.clock.used < encounter.clock.limit) encounter.clock.used++;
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
  if (!anyoneWaiting(fight)) return endRound(tx, fight.encounter.ref);
  const encounter = tx.edit(fight.encounter);
  Object.assign(encounter, { last: encounter.current || encounter.last, current: "" });
  carryOn(tx, encounter.ref);
}

/** Gives a member the turn, which ends the current one. After a round's last turn, it opens the next round. */
export function giveTurn(tx: Tx, { fight, member }: Seat, asGm = tx.user.gm): void {
  if (!fight.running) refuse("notStarted");
  if (!member.able) refuse("outOfFight", { name: member.combatant.name });
  const opensRound = !anyoneWaiting(fight);
  if (!member.waiting && !opensRound)
    refuse(member.acted ? "hasActed" : "cannotActYet", { name: member.combatant.name });
  const own = isLoose(fight) && playsMember(tx, tx.user, member);
  if (!asGm && !own) orderOf(fight).allowTurn(tx, tx.user, fight, member);
  if (opensRound) endRound(tx, fight.encounter.ref);
  const seat = needSeat(tx, member.combatant.ref);
  if (seat.fight.running && seat.member.waiting && !(opensRound && seat.fight.current)) beginTurn(tx, seat);
}

/** Gives the current turn back, as if it had not been taken. */
export function releaseTurn(tx: Tx, fight: Fight): void {
  const id = fight.encounter.current;
  orderOf(fight).release?.(tx, fight, id);
  const encounter = tx.edit(fight.encounter);
  Object.assign(encounter, { current: "", acted: encounter.acted.filter((other) => other !== id) });
}

/** Goes back to the end of the round before. Only one round is remembered; an earlier one starts afresh. */
export function previousRound(tx: Tx, ref: Ref): void {
  const encounter = tx.edit(fightOf(tx, ref).encounter);
  if (encounter.round === 0) refuse("notStarted");
  if (encounter.clock.used > 0 && encounter.round > 1) encounter.clock.used--;
  const { previous } = encounter;
  Object.assign(encounter, previous, { round: encounter.round - 1, current: "", checking: false, opening: "" });
  encounter.last = previous.acted.at(-1) ?? "";
  encounter.previous = { acted: [], slots: [] };
  const fight = fightOf(tx, ref);
  if (fight.running && previous.acted.length === 0) orderOf(fight).beginRound?.(tx, fight);
}

/** Gives the turn back to whoever had the one before. */
export function previousTurn(tx: Tx, ref: Ref): void {
  const fight = fightOf(tx, ref);
  if (!fight.running) refuse("notStarted");
  if (fight.encounter.current) releaseTurn(tx, fight);
  if (fightOf(tx, ref).encounter.acted.length === 0 && fight.encounter.round > 1) previousRound(tx, ref);
  const encounter = tx.edit(fightOf(tx, ref).encounter);
  Object.assign(encounter, { current: encounter.acted.at(-1) ?? "", last: encounter.acted.at(-2) ?? "" });
}
