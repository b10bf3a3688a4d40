import type { Ref } from "../base/index.ts";
import type { Band } from "./bands.ts";

export const ACTIONS = ["overcome", "advantage", "attack", "block", "sprint"] as const;

export type Action = (typeof ACTIONS)[number];

export const SUBJECT_MODES = ["new", "discover", "invoke", "reword", "weaken", "remove"] as const;

export const SUBJECT_PLACES = ["scene", "self", "target"] as const;

/** What an advantage works on. For a block, `text` names the blocked action. */
export interface Subject {
  mode: (typeof SUBJECT_MODES)[number];
  /** The existing aspect. */
  aspect: Ref;
  /** Where a new aspect goes. */
  on: (typeof SUBJECT_PLACES)[number];
  text: string;
}

export const newSubject = (on: Subject["on"], text = ""): Subject => ({ mode: "new", aspect: "", on, text });

export interface Weapon {
  ref: Ref;
  name: string;
  rating: number;
  reach: Band | "";
}

export const IRREGULARITIES = ["outOfTurn", "overBudget"] as const;

export type Irregularity = (typeof IRREGULARITIES)[number];
