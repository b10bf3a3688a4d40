import { distribution, type DiceSpec } from "./dice.ts";

export const OUTCOMES = ["fail", "tie", "succeed", "style"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const OUTCOME_SCALES = ["four", "passFail"] as const;
export type OutcomeScale = (typeof OUTCOME_SCALES)[number];

/** What an invoke or an obvious aspect adds. */
export const ASPECT_BONUS = 2;
export const STYLE_SHIFTS = 3;

export function outcomeOf(shifts: number, scale: OutcomeScale): Outcome {
  if (shifts < 0) return "fail";
  if (scale === "passFail") return "succeed";
  if (shifts === 0) return "tie";
  return shifts < STYLE_SHIFTS ? "succeed" : "style";
}

/** The exact chance of each outcome, for a roller who leads by `margin` before the dice. */
export function oddsOf(spec: DiceSpec, margin: number, scale: OutcomeScale): Record<Outcome, number> {
  const odds = { fail: 0, tie: 0, succeed: 0, style: 0 };
  for (const [value, chance] of distribution(spec)) odds[outcomeOf(margin + value, scale)] += chance;
  return odds;
}

/** How many invokes would turn these shifts into a success. */
export function invokesToSucceed(shifts: number, scale: OutcomeScale): number {
  return Math.max(0, Math.ceil(((scale === "four" ? 1 : 0) - shifts) / ASPECT_BONUS));
}
