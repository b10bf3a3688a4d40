import { CAMPAIGN, type Ref, refuse } from "../base/index.ts";
import { find, type World } from "../engine/index.ts";
import type { Aspect } from "./aspect.ts";
import type { CountdownPlan } from "./countdown.ts";
import type { Idea } from "./making.ts";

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

/** Where a zone is drawn among the others. */
export interface ZoneCell {
  zone: string;
  column: number;
  row: number;
}

/** An aspect or a countdown on a map. */
export interface Pin {
  item: Ref;
  /** A map, or a token that it moves with. */
  on: Ref;
  /** On a map, where its middle is, in that map's pixels. */
  x: number;
  y: number;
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
  /** How the GM has arranged the zones. Those that are missing are laid out by their borders. */
  layout: ZoneCell[];
  pins: Pin[];
  /** Who is there besides the party. */
  cast: { actor: Ref; hidden: boolean }[];
  /** Ids of the cards to keep when it ends. "" is the card of the aspects that sit on no other. */
  keep: string[];
  /** Ids of the countdowns that only the GM sees. */
  hiddenTracks: string[];
  countdowns: CountdownPlan[];
  /** The map that it is tied to, or "". */
  map: Ref;
  /** The GM's notes, as HTML. */
  notes: string;
  /** Whether an aspect has left it in play, so that a later one cannot pass for its first. */
  hadAspect: boolean;
  /** How often it has been put in play. */
  plays: number;
  /** Whether it began by itself, to hold an aspect or a fight, and the GM has not played it since. */
  impromptu: boolean;
  /** The folder of the GM's library that it is in, or "". */
  folder: string;
}

/** A card from an earlier scene that may recur. */
export interface KeptCard {
  id: string;
  name: string;
  aspects: Pick<
    Aspect,
    "name" | "description" | "gmNote" | "hidden" | "problem" | "tilt" | "invokes" | "rating" | "scale"
  >[];
}

/** A scene that waits while another is played. It holds the GM's pool and debts as they stood. */
export interface ParkedScene extends Pick<Campaign, "points" | "owed" | "saved" | "dealt" | "away"> {
  situation: Ref;
  /** For a situation that is deleted while it waits. */
  name: string;
  /** The PCs who stay in it, and all others who have been in it. No other scene's end touches them. */
  people: Ref[];
  /** Its encounters and open cards. */
  held: Ref[];
}

/** The world's one record of the game. Its items are the game aspects. */
export interface Campaign {
  type: "campaign";
  ref: Ref;
  name: string;
  /** The GM's points. */
  points: number;
  owed: number;
  /** How many PCs the GM has had a share of points for, and under which economy. */
  dealt: { economy: string; shares: number };
  /** How many of the GM's points came from earlier scenes. */
  saved: number;
  /** The PCs who sit this scene out, for whom the GM has no point. */
  away: Ref[];
  /** The situation in play, or "". */
  situation: Ref;
  /** How many scenes have ended. */
  ended: number;
  kept: KeptCard[];
  parked: ParkedScene[];
  /** Those outside the party whom this scene has touched or made, for its end to clear up. */
  visitors: Ref[];
  /** Ids of the countdowns that only the GM sees. */
  hiddenTracks: string[];
  countdowns: CountdownPlan[];
  /** Whether the Table is given over to making the game, and everyone may write. */
  making: boolean;
  ideas: Idea[];
}

declare module "../engine/entities.ts" {
  interface Entities {
    situation: Situation;
    campaign: Campaign;
  }
}

export const newSituation = (ref: Ref, name: string): Situation => ({
  type: "situation",
  ref,
  name,
  explicit: false,
  cards: [],
  borders: [],
  layout: [],
  pins: [],
  cast: [],
  keep: [],
  hiddenTracks: [],
  countdowns: [],
  map: "",
  notes: "",
  hadAspect: false,
  impromptu: false,
  plays: 0,
  folder: "",
});

export const findCampaign = (world: World): Campaign | undefined => find(world, CAMPAIGN, "campaign");
export const needCampaign = (world: World): Campaign => findCampaign(world) ?? refuse("needsGm");

export function sceneInPlay(world: World): Situation | undefined {
  world.relyOn?.(CAMPAIGN, "situation");
  return find(world, findCampaign(world)?.situation ?? "", "situation");
}
