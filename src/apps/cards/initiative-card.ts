import { say } from "../../data/words.ts";
import { deltaOf, type InitiativeCard } from "../../rules/index.ts";
import { signed } from "../base/words.ts";
import type { Viewer } from "../state/viewer.ts";
import type { Behaviour } from "./behaviour.ts";
import { groupInvokeView } from "./rolls/invoke-view.ts";
import { rowView } from "./rolls/row-view.ts";

export function view(viewer: Viewer, card: InitiativeCard) {
  const sides = card.sides.toSorted((a, b) => deltaOf(card, b) - deltaOf(card, a) || Number(b.pc) - Number(a.pc));
  return {
    subtitle: say("Initiative.against", { difficulty: card.difficulty }),
    rows: sides.map((side) => rowView(viewer, card, side, signed(deltaOf(card, side)))),
    invoking: groupInvokeView(viewer, card),
  };
}

export const behaviour: Behaviour<InitiativeCard> = {
  tall: () => true,
  idle: () => true,
};
