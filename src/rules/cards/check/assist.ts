import { addHelp } from "../../actions/index.ts";
import { refuse } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import {
  editSpent,
  fighterOf,
  hasRolled,
  isAlly,
  isLoose,
  type Person,
  type Side,
  spentBy,
} from "../../model/index.ts";
import { allowTarget } from "../../people/opposition/obstacles.ts";
import { personSide, withdrawStunts } from "../../rolls/index.ts";
import { budgetOf } from "../../turns/budgets.ts";
import { rangeBetween } from "../../turns/space/spaces.ts";
import { ACTOR, actorOf, type Check, sideOf, type Target } from "./check.ts";

/** Helping uses the helper's action, out of turn if need be. A helper who keeps it takes -1 on it instead. */
function chargeHelper(tx: Tx, helper: Person, keep: boolean): void {
  const fighter = fighterOf(tx, helper.ref);
  if (!fighter || !tx.rules.helpers.costsAction) return;
  const { fight, member } = fighter;
  const action = { cost: "major", what: "assist" } as const;
  const free =
    (member.waiting || fight.current?.id === member.id) && budgetOf(tx).fits([...spentBy(fighter).actions, action]);
  if ((!free || (keep && spentBy(fighter).distracted)) && !tx.user.gm && !isLoose(fight))
    refuse("noMajorLeft", { name: helper.name });
  const spent = editSpent(tx, member.combatant.ref);
  if (keep) spent.distracted = true;
  else spent.actions.push(action);
}

function needOutsider(check: Check, { ref, name }: Person): void {
  const helps = check.entries.some(({ kind, source }) => kind === "assist" && source === ref);
  if (helps || check.sides.some(({ who }) => who === ref)) refuse("alreadyInCheck", { name });
}

/** Helps the actor, or a defender who has rolled. A defence is nobody's action, so neither is helping with one. */
export function assist(tx: Tx, check: Check, side: Side, helper: Person, keep: boolean): void {
  const acts = side.id === ACTOR;
  if (side.settled || (acts && check.targets.some(({ result }) => result))) refuse("closed");
  if (!acts && !hasRolled(side)) refuse("notRolled");
  needOutsider(check, helper);
  addHelp(tx, check, side, helper);
  if (acts) chargeHelper(tx, helper, keep);
}

/** Takes an ally's place as the target of an attack, before they have rolled to defend. */
export function stepIn(tx: Tx, check: Check, target: Target, guard: Person): void {
  const side = sideOf(check, target);
  if (check.action !== "attack" || !side.rolls) refuse("noSuchAction");
  if (hasRolled(side) || side.settled) refuse("alreadyRolled");
  if (guard.takenOut) refuse("outOfFight", { name: guard.name });
  if (side.pc !== isAlly(tx, guard) && !tx.user.gm) refuse("notAllowed");
  needOutsider(check, guard);
  allowTarget(tx, "attack", guard);
  Object.assign(side, personSide(tx, side.id, guard));
  withdrawStunts(tx, check, side);
  target.range = rangeBetween(tx, actorOf(check).who, guard.ref);
}
