import { hiddenActors } from "../aspects/in-play.ts";
import { actorOf, type Check } from "../check/check.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { Person } from "../people/person.ts";
import { bestChoice, usesAny } from "../people/trait.ts";
import { addEntry, publicName, type RollBase, type Side } from "../rolls/side.ts";
import { budgetOf } from "../turns/budgets.ts";
import { editSpent, seatOf, spentBy } from "../turns/fight.ts";
import { isLoose } from "../turns/orders/orders.ts";

/** Helping uses the helper's action, out of turn if need be. A helper who keeps it takes -1 on it instead. */
function chargeHelper(tx: Tx, helper: Person, keep: boolean): void {
  const seat = seatOf(tx, helper.ref);
  if (!seat || !tx.rules.helpers.costsAction) return;
  const { fight, member } = seat;
  const action = { cost: "major", what: "assist" } as const;
  const free =
    (member.waiting || fight.current?.id === member.id) && budgetOf(tx).fits([...spentBy(seat).actions, action]);
  if ((!free || (keep && spentBy(seat).distracted)) && !tx.user.gm && !isLoose(fight))
    refuse("noMajorLeft", { name: helper.name });
  const spent = editSpent(tx, member.combatant.ref);
  if (keep) spent.distracted = true;
  else spent.actions.push(action);
}

/** Adds a helper's +1 to one side of a card's draft, within the rules' limits on teamwork. */
export function addHelp(tx: Tx, card: RollBase, side: Side, helper: Person): void {
  const { cap, capByRating, needRating } = tx.rules.helpers;
  const helpers = card.entries.filter((entry) => entry.kind === "assist" && entry.side === side.id);
  if (helpers.some(({ source }) => source === helper.ref)) refuse("alreadyInCheck", { name: helper.name });
  if (helper.takenOut) refuse("outOfFight", { name: helper.name });
  const limit = capByRating ? Math.min(cap, side.base) : cap;
  if (helpers.length >= limit && !tx.user.gm) refuse("tooManyHelpers", { limit: Math.max(0, limit) });
  const keys = side.traits.map(({ key }) => key);
  const choice = bestChoice(tx, helper, keys);
  const rated = choice.total >= 1 && (usesAny(choice, keys) || choice.ids.length === 0);
  if (needRating && !rated && !tx.user.gm) refuse("helperUnrated", { name: helper.name });
  const name = publicName(tx, { name: helper.name, hidden: hiddenActors(tx).has(helper.ref) });
  addEntry(tx, card, {
    side: side.id,
    kind: "assist",
    label: tx.say("Modifier.assist", { name }),
    value: 1,
    source: helper.ref,
  });
}

export function assist(tx: Tx, check: Check, helper: Person, keep: boolean): void {
  if (check.sides.some(({ who }) => who === helper.ref)) refuse("alreadyInCheck", { name: helper.name });
  addHelp(tx, check, actorOf(check), helper);
  chargeHelper(tx, helper, keep);
}
