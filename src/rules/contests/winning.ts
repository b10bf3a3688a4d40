import type { Tx } from "../engine/tx.ts";
import { withHiding } from "../exchange/hiding.ts";
import { needSide } from "../rolls/side.ts";
import type { Contender, ContestCard } from "./cards.ts";

export const winnersOf = (card: ContestCard): Contender[] =>
  card.contenders.filter(({ victories }) => victories >= card.goal);

/** Closes a contest that has been won, once its last hit is taken. */
export function finishContest(tx: Tx, card: ContestCard): void {
  const names = winnersOf(card).map(({ id }) => needSide(card, id).name);
  if (names.length === 0 || card.hits.length > 0) return;
  card.sides = withHiding(tx, card).sides;
  card.open = false;
  card.summary = tx.say("Contest.wonBy", { names: names.join(", ") });
}
