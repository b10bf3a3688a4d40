import type { Ref } from "../base/index.ts";

export const TRIGGER_EVENTS = [
  "exchange",
  "failure",
  "attack",
  "consequence",
  "takenOut",
  "scene",
  "session",
  "story",
] as const;

/** What marks a countdown's next box. The GM marks it for a `story` event. */
export interface CountdownTrigger {
  id: string;
  on: (typeof TRIGGER_EVENTS)[number];
  /** Whom it must befall, or whom the failed roll must be against. "" is anyone. */
  who: Ref;
  /** The fewest shifts that a PC's roll must fail by. */
  amount: number;
  /** The one box that it marks, counted from 1. With 0 it marks any that has no trigger of its own. */
  box: number;
  text: string;
}

/** What moves a countdown, and what comes of it. */
export interface CountdownPlan {
  /** The id of its track. */
  id: string;
  triggers: CountdownTrigger[];
  outcome: string;
  /** Whether the players may read all this. */
  told: boolean;
}
