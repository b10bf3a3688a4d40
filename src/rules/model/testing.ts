import { CAMPAIGN } from "../base/refs.ts";

export const blankCampaign = () => ({
  type: "campaign",
  ref: CAMPAIGN,
  name: "Campaign",
  points: 0,
  owed: 0,
  dealt: { economy: "", shares: 0 },
  situation: "",
  kept: [],
  hiddenTracks: [],
});
