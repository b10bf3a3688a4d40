import { CAMPAIGN } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import type { World } from "../engine/world.ts";
import type { Rules } from "../presets/options.ts";
import { needCampaign } from "../scenes/situation.ts";
import { movePoints, payOwed } from "./purse.ts";

export interface Economy {
  /** Whether a paid invoke against a character's own aspect pays them when the scene ends. */
  hostileInvokePays: boolean;
  beginScene: (tx: Tx) => void;
}

const economies: Record<Rules["economy"], Economy> = {
  refresh: {
    hostileInvokePays: true,
    beginScene(tx) {
      movePoints(tx, CAMPAIGN, tx.party().length - needCampaign(tx).points, { cause: "newScene" });
      payOwed(tx, CAMPAIGN);
    },
  },
  bowl: { hostileInvokePays: false, beginScene() {} },
};

export const economyOf = (world: World): Economy => economies[world.rules.economy];
