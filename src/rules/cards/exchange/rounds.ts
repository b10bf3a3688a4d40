import type { Ref } from "../../base/index.ts";
import { find, lastRecordWith, openCardsOf, type Step, stepsOf, type Tx, type World } from "../../engine/index.ts";
import type { Fight } from "../../model/index.ts";
import { abandonCard, newRoll } from "../../rolls/index.ts";
import { diceHaveFallen, type ExchangeCard, isObstacle, newPart, targetsOf } from "./exchange.ts";

/** An encounter's open exchanges, oldest first. All but the last only wait for hits to be taken. */
export function openExchanges(world: World, encounter: Ref): ExchangeCard[] {
  return openCardsOf(world, "exchange").filter((card) => card.encounter === encounter);
}

/** Closes an encounter's exchanges. One with hits stays open, so that no harm is lost. One that was never applied is discarded. */
export function leaveExchanges(tx: Tx, { encounter }: Fight): void {
  for (const card of openExchanges(tx, encounter.ref)) {
    if (card.hits.length > 0) continue;
    if (!card.applied && diceHaveFallen(card)) tx.confirm("discardsExchange", {}, card.ref);
    abandonCard(tx, card);
  }
}

/** An exchange's obstacles, with the GM's links to them. Whoever one was made to stop becomes its target. */
function standingObstacles(last: ExchangeCard | undefined): Pick<ExchangeCard, "declarations" | "edits"> {
  if (!last) return { declarations: [], edits: [] };
  const obstacles = last.declarations.filter(isObstacle);
  const parts = new Set(obstacles.flatMap((obstacle) => obstacle.parts.map(({ id }) => id)));
  const edits = last.edits.filter(({ from, to }) => parts.has(from) || parts.has(to));
  const declarations = obstacles.map((obstacle) => {
    const id = `${obstacle.side}-0`;
    const held = last.declarations.filter((other) =>
      other.parts.some((part) => edits.some(({ kind, from, to }) => kind === "stops" && from === id && to === part.id)),
    );
    const targets = new Set([...targetsOf(obstacle), ...held.map(({ side }) => side)]);
    return { ...obstacle, parts: [newPart(id, [...targets])] };
  });
  return { declarations, edits };
}

/** Opens the round's card. It takes over the last one's options, obstacles and bindings. */
export function openExchange(tx: Tx, fight: Fight): void {
  const { ref: encounter, round } = fight.encounter;
  const last = openExchanges(tx, encounter).at(-1);
  // If the last one was called off, this one builds on that.
  const closes = ({ ref, fields }: Step): boolean =>
    fields.includes("open") && find(tx, ref, "exchange")?.encounter === encounter;
  const closing = last ? undefined : lastRecordWith(tx, closes);
  for (const { ref } of closing ? stepsOf(closing).filter(closes) : []) tx.relyOn(ref, "open");
  const obstacles = standingObstacles(last);
  const kept = new Set(obstacles.declarations.flatMap((obstacle) => [obstacle.side, ...targetsOf(obstacle)]));
  leaveExchanges(tx, fight);
  tx.create<ExchangeCard>({
    type: "exchange",
    ...newRoll(tx),
    encounter,
    round,
    previous: last?.applied ? last.ref : "",
    options: last?.options ?? tx.rules.exchange,
    revealed: false,
    ...obstacles,
    bonds: last?.bonds ?? [],
    applied: "",
    results: [],
    hits: [],
    sides: (last?.sides ?? [])
      .filter(({ id }) => kept.has(id))
      .map((side) => ({ ...side, settled: false, dice: { ...side.dice, faces: [] } })),
  });
}
