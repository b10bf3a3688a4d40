import { refuse } from "../../base/index.ts";
import type { TurnOrder } from "../../model/index.ts";

/** No order: the tracker only shows who has acted. */
export const free: TurnOrder = { loose: true, allowTurn: () => refuse("notAllowed") };
