import type { World } from "../engine/index.ts";
import type { Rules } from "../options/index.ts";

interface Economy {
  /** Whether a paid invoke against a character's own aspect pays them when the scene ends. */
  hostileInvokePays: boolean;
  /** What the GM is dealt for each PC. */
  gmShare: number;
  /** Whether the GM's pool starts afresh with each scene, and a character's rises to their refresh with each session. */
  resets: boolean;
  /** Whether the GM pays and earns for the aspects of an explicit scene. */
  framing: boolean;
  /** What a player pays to propose a compel on someone else. */
  proposalCost: number;
}

const economies: Record<Rules["economy"], Economy> = {
  refresh: { hostileInvokePays: true, gmShare: 1, resets: true, framing: false, proposalCost: 1 },
  bowl: { hostileInvokePays: false, gmShare: 3, resets: false, framing: true, proposalCost: 0 },
};

export const economyOf = (world: World): Economy => economies[world.rules.economy];
