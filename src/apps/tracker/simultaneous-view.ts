import type { Board } from "./board.ts";
import type { OrderView } from "./order-views.ts";

export function simultaneousView(_board: Board): OrderView {
  return { view: {} };
}
