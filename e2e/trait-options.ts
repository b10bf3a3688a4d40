import { PRESETS } from "../src/rules/index.ts";

const { groups, scale } = PRESETS.core;

/** Changes to a preset with skills that turn on modes, scale, rated aspects and two traits together. */
export const TRAIT_OPTIONS = {
  groups: {
    ...groups,
    grouping: "modes",
    list: [
      { key: "action", name: "Action", traits: ["athletics", "fight", "notice", "shoot", "provoke"] },
      { key: "science", name: "Science", traits: ["lore", "notice", "will", "crafts", "investigate"] },
      { key: "intrigue", name: "Intrigue", traits: ["lore", "notice", "stealth", "burglary", "deceive"] },
      { key: "banter", name: "Banter", traits: ["rapport", "empathy", "will", "contacts", "deceive"] },
    ],
    firstTrack: ["athletics"],
    secondTrack: ["provoke", "will"],
  },
  scale: { ...scale, scaling: "choice" },
  combine: true,
  ratedItems: true,
};
