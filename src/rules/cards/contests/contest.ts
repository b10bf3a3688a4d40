import type { HitBase } from "../../actions/index.ts";
import { outcomeOf, type Ref, refuse, STYLE_SHIFTS } from "../../base/index.ts";
import { find, type Tx, type World } from "../../engine/index.ts";
import {
  type Decision,
  findPerson,
  needSide,
  scaleBonus,
  type Side,
  type Standing,
  totalOf,
} from "../../model/index.ts";
import { type TIE_RULES, TIES } from "../../options/index.ts";
import { addEntry, closeCard, rereadLead } from "../../rolls/index.ts";

/**
 * How the sides' rolls are compared: `direct`ly; by their shifts over a `passive` difficulty each; or all at once by
 * `shifts`, where style is measured against the runner-up.
 */
export const SCORINGS = ["direct", "passive", "shifts"] as const;

interface Scoring {
  /** Whether each side's difficulty comes off its total. */
  difficulties: boolean;
  /** Whether the best score alone has style. */
  style: (best: number, second: number) => boolean;
}

const leads: Scoring["style"] = (best, second) => best - second >= STYLE_SHIFTS;

export const SCORING_RULES: Record<(typeof SCORINGS)[number], Scoring> = {
  direct: { difficulties: false, style: leads },
  passive: { difficulties: true, style: (best, second) => best >= STYLE_SHIFTS && second < STYLE_SHIFTS },
  shifts: { difficulties: true, style: leads },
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
  attempts.some(({ check }) => {
    world.relyOn?.(check, "open");
    return find(world, check, "check")?.open;
  });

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
  for (const { who } of sidesIn(card, contender)) world.relyOn?.(who, "takenOut");
  const able = sidesIn(card, contender).some(({ who }) => findPerson(world, who)?.takenOut === false);
  return isAttempting(world, contender) || (able && !contender.roll && !forfeitOf(world, contender));
}

export function contestTotal(world: World, card: ContestCard, contender: Contender): number | undefined {
  const side = forfeitOf(world, contender) ? undefined : scoringSide(card, contender);
  return side && totalOf(card, side, "overcome");
}

/** Each contender's score as it was rolled, its lead over the best of the others, and that lead as its stunts read it. */
function scoresOf(world: World, card: ContestCard) {
  const { difficulties } = SCORING_RULES[card.scoring];
  const scored = card.contenders.map((contender) => {
    const total = contestTotal(world, card, contender);
    const score = total === undefined ? null : total - (difficulties ? contender.difficulty : 0);
    return { id: contender.id, side: scoringSide(card, contender), score };
  });
  return scored.map((own) => {
    const [rival] = scored
      .filter((each) => each !== own && each.score !== null)
      .toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
    const lead = rival && own.score !== null ? own.score - (rival.score ?? 0) : 0;
    const { side } = own;
    return { ...own, rival, lead, shifts: side && rival ? rereadLead(card, own.id, side, lead, [side]) : lead };
  });
}

/** How a side's roll stands against the best of the others. */
export const contestStandings = (world: World, card: ContestCard, own: Side): Standing[] =>
  scoresOf(world, card)
    .filter(({ side }) => side?.id === own.id)
    .map(({ id, rival, lead, shifts }) => ({
      id,
      row: "",
      other: rival?.side,
      outcome: rival && outcomeOf(shifts, world.rules.outcomes),
      shifts,
      lead,
      boost: false,
      hit: "",
      settledBy: "",
    }));

/** How this exchange would be scored now. The highest scores, however low it is. A side that rolls alone has no style. */
export function marksOf(world: World, card: ContestCard): { marks: Mark[]; tied: boolean } {
  const { style } = SCORING_RULES[card.scoring];
  const scored = scoresOf(world, card).map(({ id, score, lead, shifts }) => ({
    id,
    score,
    rank: score === null ? null : score + shifts - lead,
  }));
  const [best = 0, second] = scored.flatMap(({ rank }) => rank ?? []).toSorted((a, b) => b - a);
  const tie = best === second ? TIES[card.ties] : undefined;
  const won = tie ? Math.sign(tie.shifts) : second !== undefined && style(best, second) ? 2 : 1;
  const marks = scored.map(({ id, score, rank }) => ({ contender: id, score, won: rank === best ? won : 0 }));
  return { marks, tied: tie?.result === "twist" };
}

/** Scoring an exchange. */
export function contestDecision(world: World, card: ContestCard): Decision {
  const attempting = card.contenders.some((contender) => isAttempting(world, contender));
  return {
    basis: [card.history.length, marksOf(world, card), card.contenders.map(({ threat }) => threat)],
    waitsFor: card.hits.length > 0 ? "hitsFirst" : attempting ? "attemptOpen" : "",
  };
}

/** The side that has reached the goal. Sides that reach it together play on until one leads. */
export const winnerOf = ({ contenders, goal }: ContestCard): Contender | undefined =>
  contenders.find(
    (own) => own.victories >= goal && contenders.every((other) => other === own || other.victories < own.victories),
  );

/** Closes a contest that has been won, once its last hit is taken. */
export function finishContest(tx: Tx, card: ContestCard): void {
  if (winnerOf(card)) closeCard(tx, card);
}

/** Gives a contender's roll what its scale earns against the greatest of those whom it races. */
export function addScale(tx: Tx, card: ContestCard, contender: Contender): void {
  const side = needSide(card, contender.roll);
  const rivals = card.contenders.flatMap((other) => (other === contender ? [] : sidesIn(card, other)));
  if (side.scale === 0 || rivals.length === 0) return;
  const value = Math.min(...rivals.map((rival) => scaleBonus(side, rival, "overcome")));
  if (value > 0) addEntry(tx, card, { side: side.id, kind: "modifier", label: tx.say("Scale.title"), value });
}
