import * as v from "valibot";
import { is } from "../base/index.ts";
import { MOST_BOXES } from "./track-terms.ts";

/** Whether there are obstacles, and by which book. In the Adversary Toolkit a harmful block's Weapon adds to its hit. */
export const OBSTACLE_RULES = ["condensed", "toolkit", "none"] as const;

export const OBSTACLE_TERMS: Record<(typeof OBSTACLE_RULES)[number], { used: boolean; weaponAdds: boolean }> = {
  condensed: { used: true, weaponAdds: false },
  toolkit: { used: true, weaponAdds: true },
  none: { used: false, weaponAdds: false },
};

/** What the GM can set against the PCs, besides the rules' own NPC templates. */
export const oppositionOptions = {
  obstacles: v.optional(v.picklist(OBSTACLE_RULES), "condensed"),
  /** Threats, hitters, bosses and fillers. */
  adversaries: v.optional(v.boolean(), true),
  bigBads: v.optional(v.boolean(), true),
  /** The boxes of a countdown that the campaign starts with, or 0 for none. */
  doomClock: v.optional(is.whole(0, MOST_BOXES), 0),
};
