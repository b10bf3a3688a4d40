import { type ActionResult, basicChoices, type Choice } from "../../actions/index.ts";
import type { Say } from "../../base/index.ts";
import { isPrivate, type Tx, type World } from "../../engine/index.ts";
import type { OutcomeNote } from "../../model/index.ts";
import { closeCard, dropSides } from "../../rolls/index.ts";
import { spendAttack } from "../../turns/acting.ts";
import { blockChoices } from "./block.ts";
import { actorOf, type Check, isReached, sideOf, tallyOf, type Target } from "./check.ts";
import { earnCircumstance } from "./circumstance.ts";
import { backlashOf, obstacleChoices } from "./obstacle.ts";
import { sprintChoices } from "./sprint.ts";
import { treatmentChoices } from "./treatment.ts";

export function resultOf(check: Check, target: Target): ActionResult {
  const actor = actorOf(check);
  const { outcome, shifts } = tallyOf(check, target);
  const { subject, trade } = check;
  const secret = actor.hidden || (isPrivate(check) && !actor.pc);
  return {
    outcome,
    shifts,
    actor,
    target: sideOf(check, target),
    subject,
    trade,
    weapon: check.weapon?.rating ?? 0,
    on: { card: check, at: target.side },
    helpers: check.entries.flatMap(({ kind, side, source }) =>
      kind === "assist" && side === target.side ? source : [],
    ),
    secret,
  };
}

function usualChoices(world: World, check: Check, acted: ActionResult, say: Say): Choice[] {
  if (check.action === "block") return blockChoices(check, say);
  if (check.action === "sprint") return sprintChoices(world, check, acted, say);
  const choices = basicChoices(world, check.action, acted, say);
  return check.treats ? treatmentChoices(check, choices) : choices;
}

export function choicesFor(world: World, check: Check, target: Target, say: Say): Choice[] {
  const result = resultOf(check, target);
  return obstacleChoices(world, { check, target, result }, usualChoices(world, check, result, say), say);
}

/** The blow that a target's outcome deals as it stands: the attack's, or an obstacle's on the actor. */
export function blowOf(check: Check, target: Target): ActionResult | undefined {
  if (target.result || !tallyOf(check, target).ready) return undefined;
  const result = resultOf(check, target);
  return check.action === "attack" ? result : backlashOf(check, target, result);
}

/** What a check costs and earns once its last target is settled. */
function close(tx: Tx, check: Check): void {
  closeCard(tx, check);
  check.holds = [];
  const actor = actorOf(check);
  actor.settled = true;
  const [first] = check.targets;
  if (!first?.result) return;

  check.effects.push(...earnCircumstance(tx, check));
  if (check.action !== "attack") return;
  spendAttack(tx, actor.who, check.weapon?.ref);
}

/** Records how a target of a draft came out. */
export function settle(tx: Tx, check: Check, target: Target, effects: OutcomeNote[]): void {
  const { outcome, total, against, shifts } = tallyOf(check, target);
  target.result = { outcome, total, against, shifts, command: tx.context.id };
  sideOf(check, target).settled = true;
  check.effects.push(...effects.map((each) => ({ ...each, side: target.side })));
  const unreached = check.targets.filter((each) => !isReached(check, each));
  if (!check.targets.every((each) => each.result || unreached.includes(each))) return;
  check.targets = check.targets.filter(({ result }) => result);
  dropSides(
    check,
    unreached.map(({ side }) => side),
  );
  close(tx, check);
}
