import { addHelp } from "../../actions/index.ts";
import { refuse } from "../../base/index.ts";
import type { Tx } from "../../engine/index.ts";
import { editSpent, fighterOf, isLoose, type Person, spentBy } from "../../model/index.ts";
import { budgetOf } from "../../turns/budgets.ts";
import { actorOf, type Check } from "./check.ts";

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

export function assist(tx: Tx, check: Check, helper: Person, keep: boolean): void {
  if (check.sides.some(({ who }) => who === helper.ref)) refuse("alreadyInCheck", { name: helper.name });
  addHelp(tx, check, actorOf(check), helper);
  chargeHelper(tx, helper, keep);
}
