import { command, is } from "../engine/command.ts";
import { controls } from "../engine/world.ts";
import { movePoints } from "./purse.ts";

export const pointCommands = {
  "points.adjust": command({
    input: { purse: is.ref, delta: is.whole() },
    who: (tx, { purse }) => controls(tx, tx.user, purse),
    decide: (tx, { purse, delta }) => movePoints(tx, purse, delta, { cause: "byHand", detail: tx.user.name }),
  }),
};
