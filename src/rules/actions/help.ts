import { refuse } from "../base/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import type { Person } from "../model/person.ts";
import type { RollBase, Side } from "../model/side.ts";
import { bestChoice, usesAny } from "../model/trait.ts";
import { addEntry } from "../rolls/side.ts";
import { publicName } from "../sight/hiding.ts";
import { hiddenActors } from "../sight/in-play.ts";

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
