import { hitOf } from "../../actions/index.ts";
import { parentOf } from "../../base/index.ts";
import { openCardsOf } from "../../engine/index.ts";
import { rolledCount, type RollKind } from "../../model/index.ts";
import { addEntry, returnStakes } from "../../rolls/index.ts";
import { aftermathCommands } from "../offers/aftermath.ts";
import { ACTOR, type Check, decisionOn, sideOf, tallyOf } from "./check.ts";
import { checkCommands } from "./commands.ts";
import { conflictCommands } from "./conflict-commands.ts";
import { resultOf } from "./resolve.ts";
import { setupCommands } from "./setup-commands.ts";

export const checkKind = {
  commands: { ...setupCommands, ...checkCommands, ...conflictCommands, ...aftermathCommands },
  opposed: true,
  actionOf: (check, side) => (side.id === ACTOR ? check.action : "defend"),
  decision: decisionOn,
  belongsTo: (check) => check.encounter || parentOf(check.combatant),
  waitingHits: (world, check) =>
    check.targets.flatMap((target) => {
      const { who, name } = sideOf(check, target);
      const waits = check.action === "attack" && who && !target.result && tallyOf(check, target).ready;
      const count = waits ? hitOf(world, resultOf(check, target)) : 0;
      return count > 0 ? [{ name, count }] : [];
    }),
  // Points spent on a roll that was made stay spent.
  abandon: (tx, check) => (rolledCount(check) === 0 ? returnStakes(tx, check) : undefined),
  listeners: {
    penalised(tx, { combatant, modifier }) {
      for (const check of openCardsOf(tx, "check"))
        if (check.combatant === combatant) addEntry(tx, tx.edit(check), { ...modifier, side: ACTOR, kind: "modifier" });
    },
    aspectMoved(tx, { from, to }) {
      for (const check of openCardsOf(tx, "check"))
        if (check.subject.aspect === from) tx.edit(check).subject.aspect = to;
    },
  },
} satisfies RollKind<Check>;
