import { OUTCOMES } from "../dice/outcome.ts";
import type { Ref } from "../engine/refs.ts";
import type { HitCard } from "../exchange/hits.ts";
import type { TIE_RULES } from "../exchange/terms.ts";
import type { RollBase } from "../rolls/side.ts";

/**
 * How the sides' rolls are compared: `direct`ly; by their shifts over a `passive` difficulty each; or all at once by
 * `shifts`, where a side under its difficulty fails and style is measured against the runner-up.
 */
export const SCORINGS = ["direct", "passive", "shifts"] as const;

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

export interface ContestCard extends HitCard {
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

export const TASK_RESULTS = ["", ...OUTCOMES] as const;

/** One overcome of a challenge. Its id is also that of a side of the card, which holds its name and its difficulty. */
export interface Task {
  id: string;
  /** The key of the trait that the GM asks for, or "". */
  trait: string;
  /** The side that holds its roll, or "". */
  roll: string;
  /** The id of the way in which its roller takes the outcome, or "" for the usual one. */
  choice: string;
  /** The outcome, once the results have been read. */
  result: (typeof TASK_RESULTS)[number];
}

export interface ChallengeCard extends RollBase {
  type: "challenge";
  name: string;
  tasks: Task[];
}
