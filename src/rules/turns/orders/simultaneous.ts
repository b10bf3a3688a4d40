import type { TurnOrder } from "./order.ts";

export const simultaneous: TurnOrder = { loose: true, allowTurn() {} };
