import { type HitBase, resolveExchange } from "../../actions/index.ts";
import { type Ref, refuse, STYLE_SHIFTS } from "../../base/index.ts";
import { find, type Tx, type World } from "../../engine/index.ts";
import { type Decision, findPerson, needSide, type Side, totalOf } from "../../model/index.ts";
import type { TIE_RULES } from "../../options/index.ts";
import { closeCard } from "../../rolls/index.ts";

/**
 * How the sides' rolls are compared: `direct`ly; by their shifts over a `passive` difficulty each; or all at once by
 * `shifts`, where a side under its difficulty fails and style is measured against the runner-up.
 */
export const SCORINGS = ["direct", "passive", "shifts"] as const;

/** Whether a scoring takes each side's difficulty off its total, and whether a side can fail by that. */
export const SCORING_RULES: Record<(typeof SCORINGS)[number], { difficulties: boolean; fails: boolean }> = {
  direct: { difficulties: false, fails: false },
  passive: { difficulties: true, fails: false },
  shifts: { difficulties: true, fails: true },
};

/** One side of a contest. Its own id is also that of a side of the card, which holds its name and its number. */
export interface Contender {
  id: string;
  /** Ids of the card's sides. With none, the contender is a number. */
  members: string[];
  difficulty: number;
  /** Whether it hits those who score less. */
  threat: boolean;
  victories: number;
  /** The side that holds this exchange's roll, or "". */
  roll: string;
  /** This exchange's attempts at an advantage. One is `excused` once its failure has been paid for. */
  attempts: { check: Ref; actor: Ref; excused: boolean }[];
}

/** How one contender came out of an exchange. A score of null is a forfeited or missing roll. */
export interface Mark {
  contender: string;
  score: number | null;
  won: number;
}

export interface ContestCard extends HitBase {
  type: "contest";
  name: string;
  /** The victories that win. */
  goal: number;
  scoring: (typeof SCORINGS)[number];
  ties: (typeof TIE_RULES)[number];
  contenders: Contender[];
  /** The exchanges so far. */
  history: { marks: Mark[] }[];
}

declare module "../../engine/entities.ts" {
  interface Entities {
    contest: ContestCard;
  }
}

export const needContender = (card: ContestCard, id: string): Contender =>
  card.contenders.find((contender) => contender.id === id) ?? refuse("changed");

export const sidesIn = (card: ContestCard, { members }: Contender): Side[] =>
  card.sides.filter(({ id }) => members.includes(id));

export const contenderOf = (card: ContestCard, actor: Ref): Contender | undefined =>
  card.contenders.find((contender) => sidesIn(card, contender).some(({ who }) => who === actor));

/** The side whose total counts in this exchange: the roll, or the number. */
export function scoringSide(card: ContestCard, { id, members, roll }: Contender): Side | undefined {
  return card.sides.find((side) => side.id === (members.length > 0 ? roll : id));
}

export const isAttempting = (world: World, { attempts }: Contender): boolean =>
  attempts.some(({ check }) => find(world, check, "check")?.open);

/** The failed attempt that costs a contender its roll. Where the rules allow, an invoke given away pays for one. */
export function forfeitOf(world: World, { attempts }: Contender): Contender["attempts"][number] | undefined {
  return attempts.find(({ check: ref, excused }) => {
    const check = find(world, ref, "check");
    const paid = check?.effects.some(({ kind }) => kind === "backfired" || kind === "lostInvoke");
    const failed = check?.targets.some(({ result }) => result?.outcome === "fail");
    return failed && !excused && !(paid && world.rules.variants.contestCost);
  });
}

/** Whether the exchange still waits for this contender. */
export function isAwaited(world: World, card: ContestCard, contender: Contender): boolean {
  const able = sidesIn(card, contender).some(({ who }) => findPerson(world, who)?.takenOut === false);
  return isAttempting(world, contender) || (able && !contender.roll && !forfeitOf(world, contender));
}

export function contestTotal(world: World, card: ContestCard, contender: Contender): number | undefined {
  const side = forfeitOf(world, contender) ? undefined : scoringSide(card, contender);
  return side && totalOf(card, side, "overcome");
}

/** How this exchange would be scored now. */
export function marksOf(world: World, card: ContestCard): { marks: Mark[]; tied: boolean } {
  const { difficulties, fails } = SCORING_RULES[card.scoring];
  const actions = card.contenders.flatMap((contender) => {
    const total = contestTotal(world, card, contender);
    if (total === undefined) return [];
    // A number is itself a difficulty, so it stands for 0 shifts over it, and invokes raise that.
    const difficulty = contender.members.length > 0 ? contender.difficulty : (scoringSide(card, contender)?.base ?? 0);
    const score = difficulties ? total - difficulty : total;
    return [{ id: contender.id, total: score }];
  });
  const links = actions.flatMap(({ id: from }) => actions.map(({ id: to }) => ({ kind: "oppose", from, to }) as const));
  // A side that rolls alone has won the exchange, whatever it rolled.
  const baseDifficulty = fails ? 0 : Math.min(...actions.map(({ total }) => total)) - 1;
  const settled = resolveExchange({
    method: fails ? "shifts" : "rolls",
    ties: card.ties,
    baseDifficulty,
    actions,
    links,
  });
  const styled = actions.filter(({ total }) => total >= STYLE_SHIFTS);
  const marks = card.contenders.map(({ id }) => {
    const { result, score = null } = settled[id] ?? {};
    const first = result === "success" || result === "style" || result === "tie";
    const style = difficulties && !fails ? styled.length === 1 : result === "style";
    return { contender: id, score, won: first ? (style ? 2 : 1) : 0 };
  });
  return { marks, tied: Object.values(settled).some(({ result }) => result === "twist") };
}

/** Scoring an exchange. */
export function contestDecision(world: World, card: ContestCard): Decision {
  const attempting = card.contenders.some((contender) => isAttempting(world, contender));
  return {
    basis: [card.history.length, marksOf(world, card), card.contenders.map(({ threat }) => threat)],
    waitsFor: card.hits.length > 0 ? "hitsFirst" : attempting ? "attemptOpen" : "",
  };
}

export const winnersOf = (card: ContestCard): Contender[] =>
  card.contenders.filter(({ victories }) => victories >= card.goal);

/** Closes a contest that has been won, once its last hit is taken. */
export function finishContest(tx: Tx, card: ContestCard): void {
  const names = winnersOf(card).map(({ id }) => needSide(card, id).name);
  if (names.length > 0) closeCard(tx, card).summary = tx.say("Contest.wonBy", { names: names.join(", ") });
}
