import { distribution, type DiceSpec } from "./dice.ts";

export const OUTCOMES = ["fail", "tie", "succeed", "style"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_SCALES = ["four", "passFail"] as const;
export type OutcomeScale = (typeof OUTCOME_SCALES)[number];

/** What an invoke or an obvious aspect adds. */
export const ASPECT_BONUS = 2;
export const STYLE_SHIFTS = 3;

interface Scale {
  /** Whether results have degrees. Only then are there four actions, and harm. */
  graded: boolean;
  /** The fewest shifts that give each outcome, worst first. */
  steps: [Outcome, number][];
  /** The shifts nearest to `shifts` that give an outcome. */
  shiftsFor: (outcome: Outcome, shifts: number) => number;
}

export const SCALES: Record<OutcomeScale, Scale> = {
  four: {
    graded: true,
    steps: [
      ["fail", -Infinity],
      ["tie", 0],
      ["succeed", 1],
      ["style", STYLE_SHIFTS],
    ],
    shiftsFor: (outcome, shifts) =>
      ({
        fail: Math.min(shifts, -1),
        tie: 0,
        succeed: Math.min(Math.max(shifts, 1), STYLE_SHIFTS - 1),
        style: Math.max(shifts, STYLE_SHIFTS),
      })[outcome],
  },
  passFail: {
    graded: false,
    steps: [
      ["fail", -Infinity],
      ["succeed", 0],
    ],
    shiftsFor: (outcome, shifts) => (outcome === "fail" ? Math.min(shifts, -1) : Math.max(shifts, 0)),
  },
};

export const isGraded = ({ outcomes }: { outcomes: OutcomeScale }): boolean => SCALES[outcomes].graded;

export const outcomeOf = (shifts: number, scale: OutcomeScale): Outcome =>
  SCALES[scale].steps.findLast(([, least]) => shifts >= least)?.[0] ?? "fail";

/** The exact chance of each outcome, for a roller who leads by `margin` before the dice. */
export function oddsOf(spec: DiceSpec, margin: number, scale: OutcomeScale): Record<Outcome, number> {
  const odds = { fail: 0, tie: 0, succeed: 0, style: 0 };
  for (const [value, chance] of distribution(spec)) odds[outcomeOf(margin + value, scale)] += chance;
  return odds;
}

/** How many invokes would turn these shifts into a success. */
export function invokesToSucceed(shifts: number, scale: OutcomeScale): number {
  return Math.max(0, Math.ceil((SCALES[scale].shiftsFor("succeed", 0) - shifts) / ASPECT_BONUS));
}

/** How many invokes for the opposition would turn these shifts into a failure. */
export const invokesToStop = (shifts: number): number => Math.max(0, Math.ceil((shifts + 1) / ASPECT_BONUS));
