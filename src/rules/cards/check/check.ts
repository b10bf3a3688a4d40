import {
  diceValue,
  oddsOf,
  type Outcome,
  outcomeOf,
  type OutcomeScale,
  type Ref,
  refuse,
  SCALES,
  sum,
} from "../../base/index.ts";
import { find, type User, type World } from "../../engine/index.ts";
import {
  type Action,
  type Decision,
  hasRolled,
  type Irregularity,
  isReady,
  needSide,
  type ObstacleKind,
  playsSide,
  type Range,
  type RollBase,
  scaleBonus,
  scaleGains,
  type Side,
  type Subject,
  totalOf,
  type Weapon,
} from "../../model/index.ts";
import { divide, rereadLead } from "../../rolls/index.ts";

/** A block that stood when the check began. */
export interface ActiveBlock {
  by: Ref;
  name: string;
  text: string;
  total: number;
  against: Action;
  /** Whom it protects, or "" for anyone. */
  guards: Ref;
  /** Whether it counts when the action matches. The GM can switch it. */
  on: boolean;
}

export interface Result {
  outcome: Outcome;
  total: number;
  against: number;
  shifts: number;
  /** The id of the command that settled it. */
  command: string;
}

/** An obstacle as a roll met it. */
export interface MetObstacle {
  kind: ObstacleKind;
  /** What its Weapon adds to a hit on whoever fails, or null if it is harmless. */
  harm: number | null;
  /** Whether the actor means to remove it, and not only to get past. */
  removes: boolean;
}

/** One opponent or number that the actor is up against. */
export interface Target {
  side: string;
  /** How far the actor has moved this target's share from an even split. */
  bias: number;
  range: Range | "";
  /** The outcome that the GM has ruled, or "". */
  ruled: Outcome | "";

  result: Result | null;
  obstacle: MetObstacle | null;
}

export interface Check extends RollBase {
  type: "check";
  action: Action;
  /** At least one. The first of `sides` is the actor, and each target has one of the others. */
  targets: Target[];
  subject: Subject;
  weapon: Weapon | null;
  /** Whether an attack with style gives up a shift for a boost. */
  trade: boolean;
  /** For a block: the action that it is against, and whom it protects. */
  blocking: { against: Action; guards: Ref };
  blocks: ActiveBlock[];
  /** For a sprint: the zone to make for. */
  zone: string;
  /** Who has asked the table to wait. */
  holds: { user: string; name: string }[];
  /** Only the GM can apply the outcome of an irregular check. */
  irregular: Irregularity | "";
  /** The combatant whose major action this is, or "". */
  combatant: Ref;
  /** The running encounter that it was made in, or "", and the round. */
  encounter: Ref;
  round: number;
  scale: OutcomeScale;
  /** The ladder's zero. */
  zero: number;
  /** The consequence that this check treats, or "". */
  treats: Ref;
  /** Whether nobody has yet given it a difficulty or an opponent. Read it through `isPlain`. */
  plain: boolean;
  /** Whether each target of a divided total needs a share of 1 or more. */
  splitMinimum: boolean;
  /** Whether every target faces the whole total, as in a zone attack. */
  undivided: boolean;
  /** How the result is told. */
  narration: string;
}

declare module "../../engine/entities.ts" {
  interface Entities {
    check: Check;
  }
}

export const ACTOR = "actor";

export const actorOf = (check: Check): Side => needSide(check, ACTOR);
export const sideOf = (check: Check, target: Target): Side => needSide(check, target.side);
export const isOpposed = (check: Check): boolean => check.sides.filter((side) => side.rolls).length > 1;

/** A block and a sprint are measured by their totals alone. */
export const needsDifficulty = ({ action }: Check): boolean => action !== "block" && action !== "sprint";

/** A plain roll has a total and no verdict. */
export const isPlain = (check: Check): boolean =>
  check.plain && needsDifficulty(check) && !check.targets.some(({ ruled }) => ruled);

export function needTarget(check: Check, side: string): Target {
  return check.targets.find((target) => target.side === side) ?? refuse("changed");
}

const blockFits = (check: Check, block: ActiveBlock, side: Side): boolean =>
  block.against === check.action && (!block.guards || block.guards === side.who);

/** The highest block between the actor and a target. */
export function blockOn(check: Check, target: Target): ActiveBlock | undefined {
  const standing = check.blocks.filter((block) => block.on && blockFits(check, block, sideOf(check, target)));
  return standing.toSorted((a, b) => b.total - a.total)[0];
}

/** The part of the actor's total that goes against one target. Settled targets keep the part that they had. */
export function shareOf(check: Check, target: Target): number {
  if (target.result) return target.result.total;
  if (check.undivided) return totalOf(check, actorOf(check), check.action);
  const open = check.targets.filter(({ result }) => !result);
  const taken = sum(
    check.targets.map((each) => (each.result ? each.result.total - scaleOn(check, each).actor - check.zero : 0)),
  );
  const biases = open.map(({ bias }) => bias);
  const total = totalOf(check, actorOf(check), check.action) - taken - sum(biases);
  const shares = divide(total, check.zero, biases);
  const index = open.indexOf(target);
  if (!check.splitMinimum || shares.every((share) => share >= check.zero)) return shares[index] ?? total;
  // No share goes below nothing to pay for another, and a total of nothing is not divided.
  const whole = total + sum(biases);
  if (whole <= check.zero) return index === 0 ? whole : check.zero;
  return (
    divide(
      whole,
      check.zero,
      biases.map(() => 0),
    )[index] ?? whole
  );
}

/** Whether someone is a target at all. Where a split has a minimum, one with no share is not, unless nobody has one. */
export function isReached(check: Check, target: Target): boolean {
  if (!check.splitMinimum || check.undivided) return true;
  if (target.result || target.ruled || !hasRolled(actorOf(check))) return true;
  const hasShare = (each: Target): boolean => !!each.result || shareOf(check, each) > check.zero;
  return hasShare(target) || (target === check.targets[0] && !check.targets.some(hasShare));
}

/** How much harder it is to remove a block than to get past it. */
export const REMOVAL = 2;

export const isRemoving = ({ action }: Check, { obstacle }: Target): boolean =>
  action === "overcome" && !!obstacle?.removes;

function oppositionOf(check: Check, target: Target): number {
  const side = sideOf(check, target);
  const removal = isRemoving(check, target) && target.obstacle?.kind === "block" ? REMOVAL : 0;
  const total = totalOf(check, side, "defend") + removal;
  const block = blockOn(check, target)?.total ?? -Infinity;
  // Invokes raise a block that stands in for a number. A defence and a block are two things, and the higher counts.
  return side.rolls ? Math.max(total, block) : total + Math.max(0, block - side.base);
}

/** What scale adds to the actor's total against one target, and to that target's. */
export function scaleOn(check: Check, target: Target): { actor: number; target: number } {
  const [actor, side, { action }, { result }] = [actorOf(check), sideOf(check, target), check, target];
  if (actor.scale === side.scale) return { actor: 0, target: 0 };
  const margin = result ? result.total - result.against : shareOf(check, target) - oppositionOf(check, target);
  return { actor: scaleBonus(actor, side, action, margin), target: scaleBonus(side, actor, action, -margin) };
}

/** What of a tally's shifts scale has added for succeeding, and so would go with the success. */
export function shiftsForSuccess(check: Check, target: Target): number {
  const [actor, side, scaled] = [actorOf(check), sideOf(check, target), scaleOn(check, target)];
  return scaled.actor - scaleBonus(actor, side, check.action) - (scaled.target - scaleBonus(side, actor, check.action));
}

export interface Tally extends Omit<Result, "command"> {
  /** Whether all its dice have fallen. */
  ready: boolean;
}

/** How the actor stands against one target right now. */
export function tallyOf(check: Check, target: Target): Tally {
  if (target.result) return { ...target.result, ready: true };
  const scaled = scaleOn(check, target);
  const total = shareOf(check, target) + scaled.actor;
  const against = oppositionOf(check, target) + scaled.target;
  const shifts = target.ruled
    ? SCALES[check.scale].shiftsFor(target.ruled, total - against)
    : rereadLead(check, target.side, actorOf(check), total - against, [actorOf(check), sideOf(check, target)]);
  const rolled = hasRolled(actorOf(check)) && isReady(sideOf(check, target));
  const ready = !!target.ruled || (rolled && !isPlain(check) && isReached(check, target));
  return { total, against, shifts, outcome: outcomeOf(shifts, check.scale), ready };
}

/** Whether the totals say how a target came out. They do not for a block, or for someone who concedes before rolling. */
export const isMeasured = (check: Check, target: Target): boolean =>
  check.action !== "block" && (!!target.ruled || isReady(sideOf(check, target)));

/** The actor's odds, while theirs are the only dice left to fall. */
export function oddsFor(check: Check): Record<Outcome, number> | undefined {
  const actor = actorOf(check);
  const [target, second] = check.targets;
  if (!target || second || target.ruled || hasRolled(actor) || !isReady(sideOf(check, target))) return undefined;
  if (check.action === "block" || isPlain(check)) return undefined;
  if (scaleGains(actor, sideOf(check, target), check.action).success > 0) return undefined;
  return oddsOf(actor.dice, tallyOf(check, target).shifts - diceValue(actor.dice), check.scale);
}

/** Taking one target's outcome. */
export function decisionOn(world: World, check: Check, side: string): Decision | undefined {
  const target = needTarget(check, side);
  if (target.result) return undefined;
  const { total, against, shifts, ready } = tallyOf(check, target);
  const { action, trade, weapon, subject, zone } = check;
  return {
    basis: [
      total,
      against,
      shifts,
      ready,
      action,
      trade,
      weapon?.ref ?? "",
      subject.mode,
      subject.aspect,
      zone,
      isRemoving(check, target),
      check.sides.map(({ scale, scaleUse }) => `${scale}${scaleUse}`),
    ],
    waitsFor: ready ? "" : isPlain(check) ? "noDifficulty" : "notRolled",
    allow(user) {
      if (!mayResolve(world, user, check, target)) refuse(check.irregular ? "gmApplies" : "notYourCall");
      const hold = check.holds.find((each) => each.user !== user.id);
      if (hold && !user.gm) refuse("onHold", { name: hold.name });
    },
  };
}

/** The side that says when both are satisfied: the one behind, the defender on a tie, the roller against a number. */
export function deciderOf(check: Check, target: Target): Side {
  const side = sideOf(check, target);
  return side.rolls && tallyOf(check, target).shifts >= 0 ? side : actorOf(check);
}

export function mayResolve(world: World, user: User, check: Check, target: Target): boolean {
  return user.gm || (!check.irregular && playsSide(world, user, check, deciderOf(check, target)));
}

/** Whether a side can still gain a free +2 from an obvious aspect. The actor gets one; the difficulty any number. */
export function obviousOpen(world: World, check: Check, side: Side): boolean {
  const had = side.id === ACTOR && check.entries.some((entry) => entry.side === ACTOR && entry.kind === "obvious");
  return world.rules.obviousAspects && !isOpposed(check) && !had;
}

/** The side that a user most likely wants to help. */
export function favouredSide(world: World, user: User, check: Check): Side {
  if (isPlain(check)) return actorOf(check);
  const open = check.sides.filter((side) => !side.settled);
  const own = user.gm ? undefined : open.find((side) => playsSide(world, user, check, side));
  const byGm = world.users().some(({ id, gm }) => gm && id === check.author);
  // A GM who rolls for a PC against a number is playing that PC.
  if (user.gm && byGm && !isOpposed(check)) return actorOf(check);
  const players = (side: Side): boolean => side.pc || (side.rolls && !side.who && !byGm);
  const team = open.find((side) => players(side) !== user.gm);
  return own ?? team ?? (user.gm ? actorOf(check) : (open.at(-1) ?? actorOf(check)));
}

export const awaitsDefence = (check: Check): boolean =>
  hasRolled(actorOf(check)) &&
  check.targets.some((target) => sideOf(check, target).rolls && !tallyOf(check, target).ready);

/** Whether no round has ended since a check was made. */
export function isOfThisRound(world: World, check: Check): boolean {
  const encounter = find(world, check.encounter || world.activeEncounter(), "encounter");
  return !encounter || encounter.round <= Math.max(1, check.round);
}
