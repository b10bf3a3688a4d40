import { say } from "../../data/words.ts";
import {
  anyoneWaiting,
  isLoose,
  type Member,
  openSlot,
  pickerOf,
  ratedOrder,
  type Rules,
  slotsOf,
} from "../../rules/index.ts";
import { figure, signed } from "../base/words.ts";
import type { Board } from "../encounter/board.ts";
import type { OrderView } from "./order-view.ts";
import { simultaneousView } from "./simultaneous-view.ts";

function pooledView(board: Board): OrderView {
  const { viewer, fight, members } = board;
  const up = openSlot(fight);
  const slots = slotsOf(fight);
  const byId = new Map(members.map((member) => [member.id, member]));

  const rows = slots.map((slot) => {
    const taker = byId.get(slot.by);

    return {
      id: slot.id,
      tone: board.toneOf(slot.side),
      label: taker?.combatant.name ?? say("Slot.of", { side: board.sideName(slot.side) }),
      delta: signed(slot.delta),
      taken: !!slot.by,
      current: !!taker && taker === board.current,
      up: slot.id === up?.id,
      avatar: taker && board.face(taker).avatar,
    };
  });
  const outOfOrder = (member: Member): boolean => board.plays(member) && (viewer.user.gm || isLoose(fight));
  return {
    view: { slots: rows },
    up: up && say("Roster.poolUp", { side: board.sideName(up.side) }),
    give: (member) => (member.waiting && outOfOrder(member) ? say("Turn.take") : ""),
    calls: (member) => member.waiting && member.team === up?.side && board.plays(member),
  };
}

function popcornView(board: Board): OrderView {
  const { fight } = board;
  const picker = pickerOf(fight);
  const last = !anyoneWaiting(fight);
  const name = picker?.combatant.name ?? "";
  return {
    view: {
      prompt: board.gmIsUp ? "" : say(!picker ? "Popcorn.open" : last ? "Popcorn.last" : "Popcorn.picks", { name }),
    },
    give: (member) => (!member.able || (!member.waiting && !last) ? "" : say(picker ? "Turn.pass" : "Turn.take")),
  };
}

function ratedView(board: Board): OrderView {
  const roster = ratedOrder(board.viewer.world, board.fight).map(({ member, ratings }) => ({
    member,
    figure: member.person.type === "character" || board.plays(member) ? figure(ratings[0] ?? 0) : "·",
  }));
  return { view: {}, roster, give: (member) => (member.waiting ? say("Turn.take") : "") };
}

const freeView = (): OrderView => ({ view: {}, give: (member) => (member.waiting ? say("Turn.take") : "") });

export function orderView(board: Board): OrderView & { partial: string } {
  const views: Record<Rules["order"], (board: Board) => OrderView> = {
    pooled: pooledView,
    popcorn: popcornView,
    rated: ratedView,
    free: freeView,
    simultaneous: simultaneousView,
  };
  const { order } = board.fight;
  return { ...views[order](board), partial: `fourfold/tracker/orders/${order}` };
}
