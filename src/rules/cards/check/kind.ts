import { openCardsOf } from "../../engine/index.ts";
import type { RollKind } from "../../model/index.ts";
import { addEntry } from "../../rolls/index.ts";
import { aftermathCommands } from "../offers/aftermath.ts";
import { ACTOR, type Check, decisionOn } from "./check.ts";
import { checkCommands } from "./commands.ts";
import { conflictCommands } from "./conflict-commands.ts";
import { setupCommands } from "./setup-commands.ts";

export const checkKind = {
  commands: { ...setupCommands, ...checkCommands, ...conflictCommands, ...aftermathCommands },
  opposed: true,
  actionOf: (check, side) => (side.id === ACTOR ? check.action : "defend"),
  decision: decisionOn,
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
