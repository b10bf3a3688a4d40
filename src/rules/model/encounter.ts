import type { Ref } from "../base/index.ts";
import type { Rules } from "../options/index.ts";
import type { Action } from "./action.ts";
import type { Band } from "./bands.ts";

/** A violent encounter and a mental conflict keep the order and budgets. A nonviolent one runs loosely. */
export const MOODS = ["violent", "mental", "nonviolent"] as const;

/** A place in the pooled order. */
export interface Slot {
  id: string;
  /** The pool that it belongs to. */
  side: string;
  delta: number;
  /** The combatant whose check yielded it. */
  from: string;
  /** The combatant who took it, or "". */
  by: string;
  /** Whether it comes last this round because its place had passed. */
  late: boolean;
}

export interface Encounter {
  type: "encounter";
  ref: Ref;
  /** The ids of those who have begun a turn in this round, in order. */
  acted: string[];
  /** As last written. Foundry changes the roster by itself, so read them through `slotsOf`. */
  slots: Slot[];
  /** 0 until it starts. */
  round: number;
  /** Whose turn it is, or "". */
  current: string;
  /** Who finished the last turn, and so picks the next in popcorn order. */
  last: string;

  /** A turn order other than the world's, or "". */
  order: Rules["order"] | "";
  mood: (typeof MOODS)[number];
  /** Sides besides the PCs and the NPCs, and other names for those two. */
  sides: { id: string; name: string }[];
  /** Whether play waits for initiative checks. */
  checking: boolean;
  /** Whether the tables have turned, so that everyone checks again before the next round. */
  recheck: boolean;
  /** The environmental modifier to initiative. */
  modifier: number;
  /** The side that has the opening round to itself, or "". */
  opening: string;
  /** The open initiative card, or "". */
  card: Ref;
  /** A time limit in rounds; `limit` is 0 for none. */
  clock: { limit: number; used: number };
  /** Whether the GM prepares it unseen, even while it is the active one. */
  hidden: boolean;
  /** Whether it is set aside with its scene. */
  parked: boolean;
  /** Only as a player sees it: play waits for someone unseen. */
  gmIsUp?: boolean;
  /** How far from the PCs the others start. */
  apart: Band;
}

export const COSTS = ["major", "minor", "incidental"] as const;
export type Cost = (typeof COSTS)[number];

export interface TakenAction {
  cost: Cost;
  /** A key under `FOURFOLD.Did`. */
  what: string;
}

/** What a combatant has done in one round. */
export interface Spent {
  round: number;
  actions: TakenAction[];
  /** Metres. */
  walked: number;
  /** How many steps a stunt has let their move go, or 0. */
  stride: number;
  /** Whether they helped someone and kept their own action. */
  distracted: boolean;
}

export interface Combatant {
  type: "combatant";
  ref: Ref;
  name: string;
  actor: Ref;
  token: Ref;
  hidden: boolean;
  defeated: boolean;
  /** The Delta of their initiative check. */
  initiative: number | null;
  /** "" for the side that their actor's type suggests. */
  side: string;
  advantage: boolean;
  disadvantage: boolean;
  /** From -2 (significantly disadvantageous) to 2. */
  circumstance: number;
  altering: boolean;
  /** Whether their circumstance has been declared. */
  declared: boolean;
  /** Whether they want the first turn in popcorn order. */
  bid: boolean;
  /** Metres along a line, or null for where their side starts. */
  place: number | null;
  zone: string;
  /** A Region that their token still stands in although they have gone to a zone that is not on its map, or "". */
  strayed: Ref;
  spent: Spent;
  aiming: boolean;
  /** Full defence, until their next turn begins. */
  guard: { focus: string; used: boolean } | null;
  /** A block, until their next turn begins. */
  block: { text: string; total: number; against: Action; guards: Ref } | null;
  /** Consequences taken in this encounter. */
  wounds: number;
  /** Points owed for conceding, which the encounter's end pays. */
  payout: number;
  /** Points owed for hostile invokes, where the conflict's end pays those too. */
  invoked: number;
}

declare module "../engine/entities.ts" {
  interface Entities {
    encounter: Encounter;
    combatant: Combatant;
  }
}

export const noSpending = (round: number): Spent => ({ round, actions: [], walked: 0, stride: 0, distracted: false });

export function newCombatant(ref: Ref, actor: Ref, name: string): Combatant {
  return {
    type: "combatant",
    ref,
    name,
    actor,
    token: "",
    hidden: false,
    defeated: false,
    initiative: null,
    side: "",
    advantage: false,
    disadvantage: false,
    circumstance: 0,
    altering: false,
    declared: false,
    bid: false,
    place: null,
    zone: "",
    strayed: "",
    spent: noSpending(0),
    aiming: false,
    guard: null,
    block: null,
    wounds: 0,
    payout: 0,
    invoked: 0,
  };
}
