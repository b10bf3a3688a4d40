import type { Irregularity } from "../check/check.ts";
import type { Ref } from "../engine/refs.ts";
import { attempt, refuse } from "../engine/refusal.ts";
import { Tx } from "../engine/tx.ts";
import { find } from "../engine/world.ts";
import type { Modifier } from "../people/modifiers.ts";
import { addEntry } from "../rolls/side.ts";
import { budgetOf } from "./budgets.ts";
import type { TakenAction } from "./encounter.ts";
import { editSpent, needSeat, postOf, seatOf, spentBy, spentIn, type Seat } from "./fight.ts";
import { giveTurn } from "./flow.ts";
import { isLoose } from "./orders/orders.ts";

/** Acting takes the turn if it is there to be taken, even for the GM only then. Returns whether the member has it. */
function ensureTurn(tx: Tx, seat: Seat): boolean {
  const { fight, member } = seat;
  if (fight.current?.id === member.id) return true;
  if (!member.waiting || (fight.current && !isLoose(fight))) return false;
  if (attempt(() => giveTurn(new Tx(tx, tx.context), seat, false))) return false;
  giveTurn(tx, seat, false);
  return true;
}

const supplemental = (tx: Tx, value: number): Modifier => ({ label: tx.say("Modifier.supplemental"), value });

/** A supplemental action also weighs on a check of this turn that is still open. */
function penalizeOpenChecks(tx: Tx, combatant: Ref, value: number): void {
  for (const ref of tx.openCards()) {
    const check = find(tx, ref, "check");
    if (check?.combatant === combatant)
      addEntry(tx, tx.edit(check), { ...supplemental(tx, value), side: "actor", kind: "modifier" });
  }
}

/**
 * Spends an action by doing the thing, and says what was irregular about it. An irregular action is not recorded,
 * unless `force` is set. `replaces` names an earlier action of the turn that this one absorbs.
 */
export function chargeAction(
  tx: Tx,
  seat: Seat,
  action: TakenAction,
  { replaces = "", force = false } = {},
): Irregularity | "" {
  const { ref } = seat.member.combatant;
  const loose = isLoose(seat.fight);
  const inTurn = ensureTurn(tx, seat);
  const before = spentBy(needSeat(tx, ref)).actions;
  const actions = [...before.filter(({ what }) => what !== replaces), action];
  const budget = budgetOf(tx);
  const fits = action.cost === "incidental" || budget.fits(actions);
  const irregular = loose ? "" : !inTurn ? "outOfTurn" : fits ? "" : "overBudget";
  if (irregular === "outOfTurn" || (irregular && !force)) return irregular;
  editSpent(tx, ref).actions = actions;
  const penalty = budget.penalty(actions) - budget.penalty(before);
  if (penalty > 0) penalizeOpenChecks(tx, ref, -penalty);
  return irregular;
}

/** Like `chargeAction`, but a player's irregular action is refused with the reason. Outside an encounter it is free. */
export function spendAction(tx: Tx, actor: Ref, action: TakenAction, replaces = ""): void {
  const seat = seatOf(tx, actor);
  const irregular = seat && chargeAction(tx, seat, action, { replaces, force: tx.user.gm });
  if (!irregular || tx.user.gm) return;
  const { name } = seat.member.combatant;
  if (irregular === "outOfTurn") refuse("outOfTurn", { name });
  refuse(action.what === "move" ? "noMoveLeft" : action.cost === "major" ? "noMajorLeft" : "noMinorLeft", { name });
}

export function refundAction(tx: Tx, combatant: Ref, what: string): void {
  if (!find(tx, combatant, "combatant")) return;
  const { actions } = editSpent(tx, combatant);
  const index = actions.findLastIndex((action) => action.what === what);
  if (index >= 0) actions.splice(index, 1);
}

/** What this turn adds to an actor's check. */
export function turnModifiers(tx: Tx, actor: Ref): Modifier[] {
  const post = postOf(tx, actor);
  if (!post) return [];
  const { actions, distracted } = spentIn(post.encounter, post.combatant);
  return [
    { label: tx.say("Modifier.aim"), value: Number(post.combatant.aiming), when: "attack" },
    { label: tx.say("Modifier.helping"), value: distracted ? -1 : 0 },
    supplemental(tx, -budgetOf(tx).penalty(actions)),
  ].filter(({ value }) => value !== 0);
}

export function loseAim(tx: Tx, actor: Ref): void {
  const combatant = postOf(tx, actor)?.combatant;
  if (combatant?.aiming) tx.edit(combatant).aiming = false;
}

/** An attack uses up the aim and a shot. */
export function spendAttack(tx: Tx, actor: Ref, weapon: Ref = ""): void {
  loseAim(tx, actor);
  const extra = find(tx, weapon, "extra");
  if (extra?.shots) tx.edit(extra).fired++;
}
