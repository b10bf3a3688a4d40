import { CAMPAIGN, type Ref } from "../base/index.ts";
import type { Encounter } from "./encounter.ts";

export const blankCampaign = () => ({
  type: "campaign",
  ref: CAMPAIGN,
  name: "Campaign",
  points: 0,
  owed: 0,
  dealt: { economy: "", shares: 0 },
  saved: 0,
  away: [],
  situation: "",
  kept: [],
  parked: [],
  visitors: [],
  ended: 0,
  making: false,
  ideas: [],
  hiddenTracks: [],
  countdowns: [],
});

export function newEncounter(ref: Ref): Encounter {
  return {
    type: "encounter",
    ref,
    round: 0,
    current: "",
    last: "",
    acted: [],
    slots: [],

    order: "",
    mood: "violent",
    sides: [],
    checking: false,
    recheck: false,
    modifier: 0,
    opening: "",
    card: "",
    clock: { limit: 0, used: 0 },
    apart: "near",
    hidden: false,
    parked: false,
  };
}
