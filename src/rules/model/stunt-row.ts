import type { Outcome } from "../base/index.ts";

/** When a row works: all the time and at no cost, on its owner's open roll, on an outcome, on a hit, or on a click. */
export const STUNT_TRIGGERS = ["use", "always", "roll", "result", "hit"] as const;
export type StuntTrigger = (typeof STUNT_TRIGGERS)[number];

export const STUNT_ACTIONS = ["overcome", "advantage", "attack", "defend"] as const;
export const STUNT_LIMITS = ["", "conflict", "scene", "session", "scenario"] as const;
export const STUNT_PLACES = ["self", "target", "zone", "scene"] as const;
export const STUNT_TARGETS = ["", "opponent", "ally", "self"] as const;

/**
 * One thing that a stunt does, with its trigger, conditions and costs. Traits and tracks are named by their handles: a
 * key in the rules, or an item's id. An empty condition always holds.
 */
export interface StuntRow {
  /** A key of `stuntEffects`. With an unknown one, the stunt is switched off. */
  effect: string;
  trigger: StuntTrigger;

  // The blanks of the effect, which says what they mean.
  amount: number;
  text: string;
  on: (typeof STUNT_PLACES)[number];
  instead: string;
  track: string;
  to: Outcome;
  /** The difficulty of passing or removing an aspect that it makes, or 0. */
  opposition: number;

  /** The trait that is rolled, after swaps. */
  trait: string;
  actions: (typeof STUNT_ACTIONS)[number][];
  outcomes: Outcome[];
  target: (typeof STUNT_TARGETS)[number];
  /** The key of the trait that the other side rolls. */
  against: string;
  /** A track of the owner's that must have a mark, and one that must have none. */
  marked: string;
  clear: string;
  /** The narrow case, in the player's words. The table judges it. */
  when: string;

  /** Points for each use: from the pool with this handle, or with "" fate points. */
  cost: number;
  pool: string;
  /** It can be used `uses` times in each of these, or with "" at will. */
  per: (typeof STUNT_LIMITS)[number];
  uses: number;
  /** Whether it takes the place of the boost that the outcome gives. */
  boost: boolean;
  /** Each use marks so many `boxes` of this track. */
  marks: string;
  boxes: number;
}

export function newStuntRow(fields: Partial<StuntRow> = {}): StuntRow {
  return {
    effect: "text",
    trigger: "use",
    amount: 2,
    text: "",
    on: "self",
    instead: "",
    track: "",
    to: "succeed",
    opposition: 0,
    trait: "",
    actions: [],
    outcomes: [],
    target: "",
    against: "",
    marked: "",
    clear: "",
    when: "",
    cost: 0,
    pool: "",
    per: "",
    uses: 1,
    boost: false,
    marks: "",
    boxes: 1,
    ...fields,
  };
}

/** A row that has been put on a card. It keeps the row as it was, so that all who read the card agree on the result. */
export interface StuntUse {
  /** The id of its entry, without which it no longer counts. */
  entry: string;
  side: string;
  /** Its place among the stunt's rows. */
  index: number;
  row: StuntRow;
  /** The id of the standing that it answers, or "" for the whole roll. */
  at: string;

  /** Whether it has done what it waited to do. */
  done: boolean;
}
