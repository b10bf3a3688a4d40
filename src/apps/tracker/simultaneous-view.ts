import { say } from "../../data/words.ts";
import { fightFor, find, openExchanges } from "../../rules/index.ts";
import type { Board } from "../encounter/board.ts";
import type { OrderView } from "./order-view.ts";

/** The exchange itself is an open card. This adds the way back to the one before, and a new card if it is gone. */
export function simultaneousView(board: Board): OrderView {
  const { viewer, at, fight } = board;
  const { world } = viewer;
  const card = openExchanges(world, at.encounter).findLast((each) => fightFor(world, each));
  const previous = card && find(world, card.previous, "exchange");
  return {
    view: {
      undo: previous && viewer.gm({ type: "exchange.undo", card: previous.ref }),
      round: previous?.round,
      missing: !card,
      open: !card && viewer.gm({ type: "exchange.open", encounter: at.encounter }),
    },
    give: (member) => (member.waiting && member !== fight.current && board.plays(member) ? say("Exchange.move") : ""),
  };
}
