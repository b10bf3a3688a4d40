import { refuse } from "../../base/refusal.ts";
import type { TurnOrder } from "../../model/fight.ts";

/** No order: the tracker only shows who has acted. */
export const free: TurnOrder = { loose: true, allowTurn: () => refuse("notAllowed") };
