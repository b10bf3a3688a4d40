import { handedHits } from "../../actions/index.ts";
import { refuse } from "../../base/index.ts";
import type { RollKind, TurnOrder } from "../../model/index.ts";
import { closeCard, returnStakes } from "../../rolls/index.ts";
import { endRound } from "../../turns/flow.ts";
import { declareCommands } from "./declare.ts";
import { exchangeDeeds, exchangeOpponents } from "./deeds.ts";
import { declarationOf, type ExchangeCard, fightFor } from "./exchange.ts";
import { outcomeCommands } from "./outcomes.ts";
import { leaveExchanges, openExchange } from "./rounds.ts";
import { scrambleCommands } from "./scramble.ts";
import { keepRevealed, redactExchange } from "./secrets.ts";
import { exchangeDecision, partStandings } from "./tally.ts";

export const exchangeKind = {
  commands: { ...declareCommands, ...scrambleCommands, ...outcomeCommands },
  actionOf: (card, side) => declarationOf(card, side.id)?.action ?? "defend",
  summary: ({ round }, say) => say("Exchange.title", { round }),
  titled: true,
  redact: redactExchange,
  listeners: { commandDone: keepRevealed },
  opponentsOf: exchangeOpponents,
  deeds: exchangeDeeds,
  standings: partStandings,
  decision: exchangeDecision,
  hitsTaken: (tx, card) => (fightFor(tx, card) ? endRound(tx, card.encounter) : void closeCard(tx, card)),
  belongsTo: (card) => card.encounter,
  waitingHits: handedHits,
  abandon(tx, card) {
    card.hits = [];
    if (!card.applied) returnStakes(tx, card);
  },
} satisfies RollKind<ExchangeCard>;

/** Everyone acts at once, on a card for each round. */
export const simultaneous: TurnOrder = {
  loose: true,
  together: true,
  beginRound: openExchange,
  leave: leaveExchanges,
  allowTurn: () => refuse("notAllowed"),
};
