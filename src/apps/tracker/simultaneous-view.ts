import { say } from "../../data/words.ts";
import { diceHaveFallen, fightFor, find, openExchanges } from "../../rules/index.ts";
import { cardView } from "../cards/card-view.ts";
import { knownEffects } from "../cards/exchange/shared-views.ts";
import type { Board } from "./board.ts";
import type { OrderView } from "./order-views.ts";

/** The exchange itself is an open card. This adds the one before it, and a way back if the card is gone. */
export function simultaneousView(board: Board): OrderView {
  const { viewer, at, fight } = board;
  const { world } = viewer;
  const card = openExchanges(world, at.encounter).findLast((each) => fightFor(world, each));
  const previous = find(world, card?.previous ?? "", "exchange");
  const toggle = viewer.toggle(`${at.encounter} previous ${fight.encounter.round}`);
  const last = previous &&
    !previous.open && {
      toggle,
      label: say("Exchange.previous", { round: previous.round }),
      card: toggle.on && cardView(viewer, previous),
      effects: !toggle.on && knownEffects(viewer, previous).filter(({ name }) => name),
      undo: !toggle.on && card && !diceHaveFallen(card) && viewer.gm({ type: "exchange.undo", card: previous.ref }),
    };
  return {
    view: { last, missing: !card, open: !card && viewer.gm({ type: "exchange.open", encounter: at.encounter }) },
    give: (member) => (member.waiting && member !== fight.current && board.plays(member) ? say("Exchange.move") : ""),
  };
}
