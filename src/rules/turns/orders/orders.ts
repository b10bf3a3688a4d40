import type { Rules } from "../../presets/options.ts";
import type { Fight } from "../fight.ts";
import { free } from "./free.ts";
import type { TurnOrder } from "./order.ts";
import { pooled } from "./pooled.ts";
import { popcorn } from "./popcorn.ts";
import { rated } from "./rated.ts";
import { simultaneous } from "./simultaneous.ts";

export function orderOf(fight: Fight): TurnOrder {
  const orders: Record<Rules["order"], TurnOrder> = { free, rated, popcorn, pooled, simultaneous };
  return orders[fight.order];
}

/** Whether the order is only a suggestion, so that nothing is refused. */
export const isLoose = (fight: Fight): boolean => fight.encounter.mood === "nonviolent" || !!orderOf(fight).loose;
