import { newCard } from "../engine/card.ts";
import type { Ref } from "../engine/refs.ts";
import type { Tx } from "../engine/tx.ts";
import { find, type World } from "../engine/world.ts";
import type { Fight } from "../turns/fight.ts";
import { isObstacle, newPart, targetsOf, type ExchangeCard } from "./exchange.ts";
import { withHiding } from "./hiding.ts";

/** An encounter's open exchanges, oldest first. All but the last only wait for hits to be taken. */
export function openExchanges(world: World, encounter: Ref): ExchangeCard[] {
  return world.openCards().flatMap((ref) => {
    const card = find(world, ref, "exchange");
    return card?.encounter === encounter ? [card] : [];
  });
}

export function closeExchange(tx: Tx, card: ExchangeCard): void {
  Object.assign(tx.edit(card), { sides: withHiding(tx, card).sides, open: false, hits: [] });
}

/** Closes an encounter's exchanges. One with hits stays open, so that no harm is lost. */
export function leaveExchanges(tx: Tx, { encounter }: Fight): void {
  for (const card of openExchanges(tx, encounter.ref)) if (card.hits.length === 0) closeExchange(tx, card);
}

/** Opens the round's card. It takes over the last one's options, obstacles and bindings. */
export function openExchange(tx: Tx, fight: Fight): void {
  const { ref: encounter, round } = fight.encounter;
  const last = openExchanges(tx, encounter).at(-1);
  const obstacles = last?.declarations.filter(isObstacle) ?? [];
  const kept = new Set(obstacles.flatMap((obstacle) => [obstacle.side, ...targetsOf(obstacle)]));
  leaveExchanges(tx, fight);
  tx.create<ExchangeCard>({
    type: "exchange",
    ...newCard(tx, tx.say("Exchange.title", { round })),
    encounter,
    round,
    previous: last?.applied ? last.ref : "",
    options: last?.options ?? tx.rules.exchange,
    revealed: false,
    declarations: obstacles.map((each) => ({ ...each, parts: [newPart(`${each.side}-0`, targetsOf(each))] })),
    edits: [],
    bonds: last?.bonds ?? [],
    applied: "",
    results: [],
    hits: [],
    sides: (last?.sides ?? [])
      .filter(({ id }) => kept.has(id))
      .map((side) => ({ ...side, settled: false, dice: { ...side.dice, faces: [] } })),
    entries: [],
    effects: [],
  });
}
