import { CAMPAIGN, type Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import { find, type World } from "../engine/world.ts";

/** An index card: a place, person or thing that aspects sit on. */
export interface SceneCard {
  id: string;
  name: string;
  /** Whether the card is a zone that combatants stand in. */
  zone: boolean;
  /** The map Region that a zone is tied to, or "". */
  region: Ref;
}

/** A way between two zones. Crossing it takes 1 shift more than its rating. */
export interface Border {
  from: string;
  to: string;
  rating: number;
}

/** A Fate scene. Its aspects are its items. */
export interface Situation {
  type: "situation";
  ref: Ref;
  name: string;
  /** Whether only written aspects can be invoked. */
  explicit: boolean;
  cards: SceneCard[];
  borders: Border[];
}

/** The world's one record of the game. Its items are the game aspects. */
export interface Campaign {
  type: "campaign";
  ref: Ref;
  name: string;
  /** The GM's points. */
  points: number;
  owed: number;
  /** The situation in play, or "". */
  situation: Ref;
}

export const findCampaign = (world: World): Campaign | undefined => find(world, CAMPAIGN, "campaign");
export const needCampaign = (world: World): Campaign => findCampaign(world) ?? refuse("needsGm");

export function sceneInPlay(world: World): Situation | undefined {
  return find(world, findCampaign(world)?.situation ?? "", "situation");
}
