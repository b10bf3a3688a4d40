import type { RollCard } from "../entities.ts";
import type { Side } from "./side.ts";

/** What a side is rolling for, as stunts and modifiers name it: one of the actions, or "defend". */
export function actionOfSide(card: RollCard, side: Side): string {
  if (card.type === "check") return side === card.sides[0] ? card.action : "defend";
  if (card.type === "exchange") return card.declarations.find((each) => each.side === side.id)?.action ?? "defend";
  return "overcome";
}
