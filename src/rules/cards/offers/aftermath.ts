import { is, type Ref, refuse } from "../../base/index.ts";
import { command, find, isPrivate, need, type Tx, type User, type World } from "../../engine/index.ts";
import { type Aspect, aspectsOn, playsSide, sceneInPlay } from "../../model/index.ts";
import { addAspect, removeAspect, sceneRecords } from "../../scenes/index.ts";
import { actorOf, type Check, sideOf } from "../check/check.ts";
import { noteOn } from "./offer.ts";

const FINAL = ["sceneAdded", "sceneRemoved", "bargainTaken", "bargainUnsaid"];

export const hasFailed = (check: Check): boolean => check.targets[0]?.result?.outcome === "fail";

/** Whether a check could still change the scene for this user: it is an overcome that their side won. */
export function hasAftermath(world: World, user: User, check: Check): boolean {
  const [target, second] = check.targets;
  if (check.open || !target?.result || second || check.action !== "overcome" || check.treats) return false;
  if (!actorOf(check).who) return false;
  const offered = check.effects.some(({ kind }) => kind === "bargainOffered");
  if (offered && world.openCards().some((ref) => find(world, ref, "bargain")?.check === check.ref)) return false;
  if (check.effects.some(({ kind }) => FINAL.includes(kind))) return false;
  return playsSide(world, user, check, hasFailed(check) ? sideOf(check, target) : actorOf(check));
}

/** A check whose one change to the scene is still to be made. */
export function needUnsettled(tx: Tx, ref: Ref): Check {
  const check = need(tx, ref, "check");
  if (!hasAftermath(tx, tx.user, check)) refuse("closed");
  const settledBy = check.targets[0]?.result?.command;
  return sceneRecords(tx).some(({ id }) => id === settledBy) ? check : refuse("momentPassed");
}

export function removableAspects(world: World): Aspect[] {
  return aspectsOn(world, sceneInPlay(world)?.ref ?? "");
}

function tookPart(tx: Tx, { card }: { card: Ref }): boolean {
  const check = need(tx, card, "check");
  return check.sides.some((side) => playsSide(tx, tx.user, check, side));
}

/** When a result does not settle the matter. These changes cost nothing. */
export const aftermathCommands = {
  "aftermath.add": command({
    input: { card: is.ref, text: is.text },
    who: tookPart,
    decide(tx, { card, text }) {
      const check = needUnsettled(tx, card);
      const hidden = isPrivate(check) && tx.user.gm;
      noteOn(tx, check, "sceneAdded", { aspect: addAspect(tx, "", { name: text, hidden }).ref, text, hidden });
    },
  }),

  "aftermath.remove": command({
    input: { card: is.ref, aspect: is.ref },
    who: tookPart,
    decide(tx, { card, aspect: ref }) {
      const check = needUnsettled(tx, card);
      const aspect = need(tx, ref, "aspect");
      if (!removableAspects(tx).some((each) => each.ref === ref)) refuse("notInPlay");
      removeAspect(tx, aspect);
      noteOn(tx, check, "sceneRemoved", { aspect: ref, text: aspect.name, hidden: aspect.hidden });
    },
  }),
};
