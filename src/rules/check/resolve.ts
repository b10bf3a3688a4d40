import { blockChoices } from "../conflict/block.ts";
import { sprintChoices } from "../conflict/sprint.ts";
import { isPrivate } from "../engine/card.ts";
import { attempt, type Say } from "../engine/refusal.ts";
import { Tx } from "../engine/tx.ts";
import { unwind } from "../engine/undo.ts";
import { need, type World } from "../engine/world.ts";
import { treatmentChoices } from "../harm/treatment.ts";
import type { Effect } from "../rolls/effect.ts";
import { publicName } from "../rolls/side.ts";
import { spendAttack } from "../turns/acting.ts";
import { earnCircumstance } from "../turns/circumstance.ts";
import { advantageChoices } from "./actions/advantage.ts";
import { attackChoices } from "./actions/attack.ts";
import { overcomeChoices } from "./actions/overcome.ts";
import type { Blow, Choice } from "./blow.ts";
import { actorOf, isMeasured, sideOf, standingOf, type Action, type Check, type Target } from "./check.ts";

export type BasicAction = Exclude<Action, "block" | "sprint">;

/** The ways to take the outcome of one of Fate's own actions, the usual one first. */
export function basicChoices(world: World, action: BasicAction, blow: Blow, say: Say): Choice[] {
  return { overcome: overcomeChoices, advantage: advantageChoices, attack: attackChoices }[action](world, blow, say);
}

export function blowOf(check: Check, target: Target): Blow {
  const actor = actorOf(check);
  const { outcome, shifts } = standingOf(check, target);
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
    secret,
  };
}

export function choicesFor(world: World, check: Check, target: Target, say: Say): Choice[] {
  if (target.applied) return [{ id: "close", label: say("Choice.close"), apply: () => [] }];
  const blow = blowOf(check, target);
  if (check.action === "block") return blockChoices(check, say);
  if (check.action === "sprint") return sprintChoices(world, check, blow, say);
  const choices = basicChoices(world, check.action, blow, say);
  return check.treats ? treatmentChoices(check, choices) : choices;
}

/** What a check costs and earns once its last target is settled. */
function close(tx: Tx, check: Check): void {
  check.open = false;
  check.holds = [];
  const actor = actorOf(check);
  actor.settled = true;
  const [first] = check.targets;
  if (!first?.result) return;
  if (!check.blind) {
    const name = publicName(tx, actor);
    const { outcome, total, against } = first.result;
    const measured = check.targets.length === 1 && isMeasured(check, first);
    check.summary = tx.say(`Summary.${measured ? outcome : "settled"}`, { name, total, against });
  }
  if (check.targets.some(({ applied }) => applied)) return;
  check.effects.push(...earnCircumstance(tx, check));
  if (check.action !== "attack") return;
  spendAttack(tx, actor.who, check.weapon?.ref);
}

/** Records how a target of a draft came out. */
export function settle(tx: Tx, check: Check, target: Target, effects: Effect[]): void {
  const { outcome, total, against, shifts } = standingOf(check, target);
  target.result = { outcome, total, against, shifts, command: tx.context.id };
  sideOf(check, target).settled = true;
  check.effects.push(...effects.map((each) => ({ ...each, side: target.side })));
  if (check.targets.every(({ result }) => result)) close(tx, check);
}

/** Opens a target again. Its outcome is taken back if nothing has built on it, and otherwise stands. */
export function reopen(tx: Tx, check: Check, side: string): void {
  const command = check.targets.find((target) => target.side === side)?.result?.command;
  if (command && !attempt(() => unwind(new Tx(tx, tx.context), [check.ref], command)))
    return unwind(tx, [check.ref], command);
  const draft = tx.edit(need(tx, check.ref, "check"));
  draft.open = true;
  actorOf(draft).settled = false;
  for (const target of draft.targets.filter((each) => each.side === side)) {
    Object.assign(target, { applied: target.applied || !!target.result, result: null });
    sideOf(draft, target).settled = false;
  }
}
