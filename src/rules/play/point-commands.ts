import { is } from "../base/index.ts";
import { command, controls, emit, gm } from "../engine/index.ts";
import { movePoints } from "../points/index.ts";
import { confirmRepeat, presentPeople } from "./life-cycles.ts";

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
      confirmRepeat(tx, "session.start", "sessionAgain");
      emit(tx, "sessionBegan", { people: presentPeople(tx) });
      emit(tx, "news", { kind: "session" });
    },
  }),
};
