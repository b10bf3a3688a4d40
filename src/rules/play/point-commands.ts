import { is } from "../base/index.ts";
import { command, controls, gm } from "../engine/index.ts";
import { recoverAtSession } from "../people/harm/recovery.ts";
import { dealToGm, economyOf, movePoints } from "../points/index.ts";
import { castOf } from "../sight/index.ts";

export const pointCommands = {
  "points.adjust": command({
    input: { purse: is.ref, delta: is.whole() },
    who: (tx, { purse }) => controls(tx, tx.user, purse),
    decide: (tx, { purse, delta }) => movePoints(tx, purse, delta, { cause: "byHand", detail: tx.user.name }),
  }),

  "session.start": command({
    input: {},
    who: gm,
    decide(tx) {
      for (const person of castOf(tx)) {
        if (person.type === "character" && economyOf(tx).resets) {
          movePoints(tx, person.ref, Math.max(0, person.refresh - person.points), { cause: "refresh" });
        }
        recoverAtSession(tx, person);
      }
      dealToGm(tx);
    },
  }),
};
