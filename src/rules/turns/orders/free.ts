import { refuse } from "../../engine/refusal.ts";
import type { TurnOrder } from "./order.ts";

/** No order: the tracker only shows who has acted. */
export const free: TurnOrder = { loose: true, allowTurn: () => refuse("notAllowed") };
