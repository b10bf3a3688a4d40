import * as v from "valibot";
import { caughtInZone } from "../../actions/index.ts";
import { is, refuse } from "../../base/index.ts";
import { command, gm, type Tx } from "../../engine/index.ts";
import { fighterOf } from "../../model/index.ts";
import { actorOf, type Check } from "./check.ts";
import { actorPlayer, changeOpposition, editUnsettled } from "./setup-commands.ts";

/** Turns a draft into one undivided attack on everyone in the zone of its first target, or of its actor if it has none. */
export function attackZone(tx: Tx, check: Check): void {
  const { who } = actorOf(check);
  if (!fighterOf(tx, who)) refuse("notStarted");
  if (check.action !== "attack") refuse("noSuchAction");
  changeOpposition(tx, check, caughtInZone(tx, who, check.sides[1]?.who || who));
  check.undivided = true;
}

export const zoneAttackCommands = {
  "check.zone": command({
    input: { card: is.ref },
    who: actorPlayer,
    decide: (tx, { card }) => attackZone(tx, editUnsettled(tx, card)),
  }),

  /** The GM says whether the targets that were picked each face the whole total. */
  "check.undivided": command({
    input: { card: is.ref, on: v.boolean() },
    who: gm,
    decide(tx, { card, on }) {
      editUnsettled(tx, card).undivided = on;
    },
  }),
};
