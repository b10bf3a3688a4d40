import { refuse } from "../base/index.ts";
import type { Tx } from "../engine/index.ts";
import { bestChoice, type Person, type RollBase, type Side, usesAny } from "../model/index.ts";
import { addEntry } from "../rolls/index.ts";
import { publicName } from "../sight/index.ts";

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
  const name = publicName(tx, helper);
  addEntry(tx, card, {
    side: side.id,
    kind: "assist",
    label: tx.say("Modifier.assist", { name }),
    value: 1,
    source: helper.ref,
  });
}
