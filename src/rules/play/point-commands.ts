import { is } from "../base/schemas.ts";
import { command, gm } from "../engine/command.ts";
import { controls } from "../engine/world.ts";
import { recoverAtSession } from "../people/harm/recovery.ts";
import { economyOf } from "../points/economies.ts";
import { dealToGm, movePoints } from "../points/purse.ts";
import { castOf } from "../sight/in-play.ts";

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
