import { attempt, type Ref, refuse } from "../base/index.ts";
import { emit, find, Tx } from "../engine/index.ts";
import {
  editSpent,
  type Fighter,
  fighterOf,
  type Irregularity,
  isLenient,
  isLoose,
  needFighter,
  postOf,
  spentBy,
  spentIn,
  type TakenAction,
} from "../model/index.ts";
import type { Modifier } from "../rolls/index.ts";
import { budgetOf } from "./budgets.ts";
import { giveTurn } from "./flow.ts";

declare module "../engine/events.ts" {
  interface Events {
    /** A supplemental action weighs on all of a combatant's rolls in this turn. */
    penalised: { combatant: Ref; modifier: Modifier };
  }
}

/** Acting takes the turn if it is there to be taken, even for the GM only then. Returns whether the member has it. */
function ensureTurn(tx: Tx, fighter: Fighter): boolean {
  const { fight, member } = fighter;
  if (fight.current?.id === member.id) return true;
  if (!member.waiting || (fight.current && !isLoose(fight))) return false;
  if (attempt(() => giveTurn(new Tx(tx, tx.context), fighter, false))) return false;
  giveTurn(tx, fighter, false);
  return true;
}

const supplemental = (tx: Tx, value: number): Modifier => ({ label: tx.say("Modifier.supplemental"), value });

/**
 * Spends an action by doing the thing, and says what was irregular about it. An irregular action is not recorded,
 * unless `force` is set. `replaces` names an earlier action of the turn that this one absorbs. A `late` one has been rolled
 * already, with its penalty.
 */
export function chargeAction(
  tx: Tx,
  fighter: Fighter,
  action: TakenAction,
  { replaces = "", force = false, late = false } = {},
): Irregularity | "" {
  const { ref } = fighter.member.combatant;

  const inTurn = ensureTurn(tx, fighter);
  const before = spentBy(needFighter(tx, ref)).actions;
  const actions = [...before.filter(({ what }) => what !== replaces), action];
  const budget = budgetOf(tx);
  const fits = action.cost === "incidental" || budget.fits(actions);
  const irregular = isLenient(fighter.fight) ? "" : !inTurn ? "outOfTurn" : fits ? "" : "overBudget";
  if (irregular === "outOfTurn" || (irregular && !force)) return irregular;
  editSpent(tx, ref).actions = actions;
  const penalty = budget.penalty(actions) - budget.penalty(before);
  if (penalty > 0 && !late) emit(tx, "penalised", { combatant: ref, modifier: supplemental(tx, -penalty) });
  return irregular;
}

/** Like `chargeAction`, but a player's irregular action is refused with the reason. Outside an encounter it is free. */
export function spendAction(tx: Tx, actor: Ref, action: TakenAction, replaces = ""): void {
  const fighter = fighterOf(tx, actor);
  const irregular = fighter && chargeAction(tx, fighter, action, { replaces, force: tx.user.gm });
  if (!irregular || tx.user.gm) return;
  const { name } = fighter.member.combatant;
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
