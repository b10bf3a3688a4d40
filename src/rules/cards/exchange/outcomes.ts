import { addTwist, chosenOf, hitOf, passHits, tell } from "../../actions/index.ts";
import { is, patch, refuse } from "../../base/index.ts";
import { command, gm, need, takeBack, type Tx, undoableRecord } from "../../engine/index.ts";
import { type Fight, fightOf, orderOf } from "../../model/index.ts";
import { abandonCard, allowDecision, withStunts } from "../../rolls/index.ts";
import { editCard } from "../../sight/index.ts";
import { spendAttack } from "../../turns/acting.ts";
import { bind, newBonds, testBonds } from "./bonds.ts";
import { activeDeclarations, editExchange, type ExchangeCard, fightFor, type PartResult } from "./exchange.ts";
import { openExchange, openExchanges } from "./rounds.ts";
import { type Row, rowsOf } from "./rows.ts";
import { exchangeDecision, partChoices, rereadingsOn, resultOfPart } from "./tally.ts";

function applyPart(tx: Tx, card: ExchangeCard, row: Row, result: PartResult): void {
  const { declaration, part, side } = row;
  const acted = resultOfPart(tx, card, row, result);
  if (!acted) return withStunts(tx, card, part.id);
  const attack = declaration.action === "attack";
  if (attack && acted.target.who && hitOf(tx, acted) > 0) {
    const { outcome, shifts, weapon, trade } = acted;
    card.hits.push({
      id: tx.newId(),
      from: side.id,
      to: acted.target.id,
      row: part.id,
      outcome,
      shifts,
      weapon,
      trade,
    });
    return;
  }
  withStunts(tx, card, part.id, () => {
    if (!attack || !part.passed)
      tell(card, part.id, chosenOf(partChoices(tx, declaration, acted, tx.say), part.choice)?.apply(tx) ?? []);
  });
}

function applyOutcomes(tx: Tx, card: ExchangeCard, fight: Fight, results: PartResult[]): void {
  testBonds(tx, card, fight, true);
  for (const use of card.stunts.length > 0 ? rereadingsOn(tx, card, fight).used : []) use.done = true;
  patch(card, { declarations: activeDeclarations(card, fight), results, applied: tx.context.id });
  const rows = new Map(rowsOf(card, card.declarations).map((row) => [row.part.id, row]));
  for (const result of results) {
    const row = rows.get(result.id);
    if (row) applyPart(tx, card, row, result);
  }
  if (results.some(({ id, result }) => result === "twist" && rows.get(id)?.side.rolls)) card.effects.push(addTwist(tx));
  for (const { a, b } of newBonds(card)) bind(card, a, b);
  for (const side of card.sides) side.settled = true;
  for (const { declaration, part, side } of rows.values()) {
    if (declaration.action !== "attack" || part !== declaration.parts[0]) continue;
    spendAttack(tx, side.who, declaration.weapon?.ref);
  }
  passHits(tx, card);
}

export const outcomeCommands = {
  /** Applies every outcome, and hands each hit to its target. */
  "exchange.apply": command({
    input: { card: is.ref, revision: is.id },
    who: gm,
    decide(tx, { card: ref, revision }) {
      const { card, fight } = editExchange(tx, ref);
      const decision = exchangeDecision(tx, card) ?? refuse("closed");
      allowDecision(tx, decision, revision);
      applyOutcomes(tx, card, fight, decision.results);
    },
  }),

  /** Undoes the outcomes, with all that has built on them. */
  "exchange.undo": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => takeBack(tx, undoableRecord(tx, need(tx, card, "exchange").applied || refuse("changed"))),
  }),

  /** Closes an exchange without effect, and gives back what was paid for it. */
  "exchange.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => abandonCard(tx, editCard(tx, card, "exchange")),
  }),

  /** Opens a new card for a round whose own was closed or deleted. */
  "exchange.open": command({
    input: { encounter: is.ref },
    who: gm,
    decide(tx, { encounter }) {
      const fight = fightOf(tx, encounter);
      if (!fight.running || !orderOf(fight).together) refuse("notStarted");
      if (openExchanges(tx, encounter).some((card) => fightFor(tx, card))) refuse("changed");
      openExchange(tx, fight);
    },
  }),
};
