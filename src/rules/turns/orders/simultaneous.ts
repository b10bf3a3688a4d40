import { refuse } from "../../engine/refusal.ts";
import { leaveExchanges, openExchange } from "../../exchange/rounds.ts";
import type { TurnOrder } from "./order.ts";

/** Everyone acts at once, on a card for each round. */
export const simultaneous: TurnOrder = {
  loose: true,
  together: true,
  beginRound: (tx, fight) => openExchange(tx, fight),
  leave: (tx, fight) => leaveExchanges(tx, fight),
  allowTurn: () => refuse("notAllowed"),
};
