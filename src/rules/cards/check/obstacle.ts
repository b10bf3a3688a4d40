import * as v from "valibot";
import { type ActionResult, attackChoices, type Choice, hitOf } from "../../actions/index.ts";
import { is, type Ref, refuse, type Say, SCALES } from "../../base/index.ts";
import { command, emit, find, type Tx, type World } from "../../engine/index.ts";
import { type DISTRACTION_ENDS, hasRolled, type Npc, type OutcomeNote, outcomeNote } from "../../model/index.ts";
import { actorOf, type Check, isRemoving, needTarget, type Target } from "./check.ts";
import { actorPlayer, editUnsettled } from "./setup-commands.ts";
import { WORKS } from "./treatment.ts";
/** The hit on an actor who fails against a harmful block, or who fails to disable a hazard. */
export function backlashOf(check: Check, target: Target, result: ActionResult): ActionResult | undefined {
  const { obstacle } = target;
  if (!obstacle || result.outcome !== "fail" || !SCALES[check.scale].graded) return undefined;
  const harms = obstacle.kind === "hazard" ? isRemoving(check, target) : obstacle.harm !== null;
  if (!harms) return undefined;
  return {
    ...result,
    actor: result.target,
    target: result.actor,
    outcome: "succeed",
    shifts: -result.shifts,
    weapon: obstacle.harm ?? 0,
    trade: false,
    helpers: [],
  };
}

/** Ends an obstacle. A distraction's repercussion is announced. */
export function clearObstacle(tx: Tx, npc: Npc, how: (typeof DISTRACTION_ENDS)[number] = "heeded"): void {
  tx.relyOn(npc.ref, "obstacle");
  tx.edit(npc).takenOut = true;
  if (npc.obstacle?.kind === "distraction") emit(tx, "news", { kind: how, who: npc.ref, text: npc.obstacle[how] });
}

function clear(tx: Tx, who: Ref): OutcomeNote[] {
  const npc = find(tx, who, "npc");
  tx.relyOn(who, "takenOut");
  if (!npc || npc.takenOut) return [];
  clearObstacle(tx, npc);
  return [outcomeNote("cleared", { who })];
}

/** The usual `choices`, with what an obstacle makes of them: a failure may hurt, and a success may end it. */
export function obstacleChoices(
  world: World,
  { check, target, result }: { check: Check; target: Target; result: ActionResult },
  choices: Choice[],
  say: Say,
): Choice[] {
  const backlash = backlashOf(check, target, result);
  if (backlash && hitOf(world, backlash) > 0)
    return attackChoices(world, backlash, say).map((way) => ({
      ...way,
      apply: (tx) => [...(choices[0]?.apply(tx) ?? []), ...way.apply(tx)],
    }));
  if (!isRemoving(check, target)) return choices;
  return choices.map((choice) =>
    WORKS.has(choice.id)
      ? { ...choice, apply: (tx) => [...choice.apply(tx), ...clear(tx, result.target.who)] }
      : choice,
  );
}

export const removalCommands = {
  /** Says that an overcome is to remove a block or disable a hazard. Once the dice are down, only the GM calls that off. */
  "check.removal": command({
    input: { card: is.ref, side: is.id, on: v.boolean() },
    who: actorPlayer,
    decide(tx, { card, side, on }) {
      const check = editUnsettled(tx, card);
      const { obstacle } = needTarget(check, side);
      if (!obstacle || obstacle.kind === "distraction" || check.action !== "overcome") refuse("noSuchAction");
      if (!on && hasRolled(actorOf(check)) && !tx.user.gm) refuse("alreadyRolled");
      obstacle.removes = on;
    },
  }),
};
