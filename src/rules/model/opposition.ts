import type { Ref } from "../base/index.ts";

export const OBSTACLE_KINDS = ["hazard", "block", "distraction"] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

export const DISTRACTION_ENDS = ["heeded", "ignored"] as const;

/** What makes an NPC a thing that cannot be attacked. Its `rating` is the NPC's, and its Weapon is an extra. */
export interface Obstacle {
  kind: ObstacleKind;
  /** Whether a roll against it faces its rating. A distraction need not oppose anyone. */
  opposes: boolean;
  /** Who has taken cover behind a block. */
  covers: Ref[];
  /** Whether that cover bars attacks altogether, and is not only armour. */
  solid: boolean;
  /** The choice that a distraction poses, and what follows from dealing with it or from ignoring it. */
  choice: string;
  heeded: string;
  ignored: string;
}

export const newObstacle = (kind: ObstacleKind): Obstacle => ({
  kind,
  opposes: true,
  covers: [],
  solid: false,
  choice: "",
  heeded: "",
  ignored: "",
});

export const SOLO_HITS = ["", "lowered", "atLeastOne"] as const;
export const SOLO_GUARDS = ["", "one", "reroll"] as const;

/** The ways in which an NPC breaks the rules. A ref here also stands for that NPC's copies. */
export interface BigBad {
  immune: boolean;
  /** The challenge or contest that decides their immunity, or "". */
  trial: Ref;
  /** Who can take a hit for them. */
  minions: Ref[];
  /** Who falls when they do. */
  parts: Ref[];
  /** Whom they become when they are taken out, or "". */
  form: Ref;
  /** Whether their consequences carry over to that form, a step lighter. */
  carries: boolean;
  /** The solo bonuses: on their rolls, against hits, on their paid invokes, and against invokes. */
  rolls: boolean;
  hits: (typeof SOLO_HITS)[number];
  invokes: boolean;
  guard: (typeof SOLO_GUARDS)[number];
  /** Whether an aspect's free invokes do not stack against them. */
  unstacked: boolean;
}

export const newBigBad = (): BigBad => ({
  immune: false,
  trial: "",
  minions: [],
  parts: [],
  form: "",
  carries: false,
  rolls: false,
  hits: "",
  invokes: false,
  guard: "",
  unstacked: false,
});
