import { hitOf } from "../../actions/index.ts";
import { parentOf, refuse } from "../../base/index.ts";
import { openCardsOf } from "../../engine/index.ts";
import { isLenient, needFighter, rolledCount, type RollKind, spentBy } from "../../model/index.ts";
import { addEntry, returnStakes } from "../../rolls/index.ts";
import { aftermathCommands } from "../offers/aftermath.ts";
import { ACTOR, type Check, decisionOn, sideOf, tallyOf } from "./check.ts";
import { checkCommands } from "./commands.ts";
import { conflictCommands } from "./conflict-commands.ts";
import { closePlainRolls, summarisePlain } from "./plain.ts";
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
  changed: summarisePlain,
  listeners: {
    rolled: closePlainRolls,
    penalised(tx, { combatant, modifier }) {
      const open = openCardsOf(tx, "check").filter(
        (check) => check.combatant === combatant && !check.targets.some(({ result }) => result),
      );
      for (const check of open) addEntry(tx, tx.edit(check), { ...modifier, side: ACTOR, kind: "modifier" });
      const fighter = needFighter(tx, combatant);
      const settled = open.length === 0 && spentBy(fighter).actions.some(({ what }) => what === "check");
      if (settled && !tx.user.gm && !isLenient(fighter.fight)) refuse("rollSettled");
    },
    aspectMoved(tx, { from, to }) {
      for (const check of openCardsOf(tx, "check"))
        if (check.subject.aspect === from) tx.edit(check).subject.aspect = to;
    },
  },
} satisfies RollKind<Check>;
