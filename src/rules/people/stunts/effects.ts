import { MOST_BOXES } from "../../options/index.ts";
import type { StuntEffect } from "./stunt.ts";

const needsAmount: StuntEffect["fault"] = ({ amount }) => (amount < 1 ? "stuntAmount" : undefined);

export const STUNT_EFFECTS: Record<string, StuntEffect> = {
  text: { trigger: "use", fields: [] },
  bonus: {
    trigger: "roll",
    fields: [{ name: "amount" }, { name: "trait", blank: "any" }, { name: "action" }],
    fault: needsAmount,
    describe: ({ trait }, words, say) => say(trait ? "Stunt.bonusWith" : "Stunt.bonus", words),
    gain: ({ trait, amount }, roll) => (!trait || roll.uses(trait) ? amount : undefined),
    startsWith: ({ trait }) => trait,
  },
  swap: {
    trigger: "roll",
    fields: [
      { name: "trait", label: "swapped", blank: "choose" },
      { name: "instead", blank: "choose" },
      { name: "action" },
    ],
    fault: ({ trait, instead }) => (!trait || !instead || trait === instead ? "stuntSwap" : undefined),
    describe: (_, words, say) => say("Stunt.swap", words),
    gain: ({ trait, instead }, { uses, rating }) =>
      uses(instead) && !uses(trait) ? rating(trait) - rating(instead) : undefined,
    swaps: ({ trait, instead }) => ({ from: instead, to: trait }),
    startsWith: ({ instead }) => instead,
  },
  boxes: {
    trigger: "always",
    fields: [
      { name: "amount", label: "moreBoxes", max: MOST_BOXES },
      { name: "track", blank: "firstTrack" },
    ],
    fault: needsAmount,
    describe: (_, words, say) => say("Stunt.boxes", words),
    boxes: ({ track, amount }, { handle, first }) => ((track ? track === handle : first) ? amount : 0),
  },
};
