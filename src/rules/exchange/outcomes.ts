import { hitOf } from "../check/actions/attack.ts";
import { chosenOf } from "../check/blow.ts";
import { finishContest } from "../contests/winning.ts";
import { editOpen } from "../engine/card.ts";
import { command, gm, is } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { unwind } from "../engine/undo.ts";
import { need } from "../engine/world.ts";
import { sidePlayer } from "../rolls/side.ts";
import { spendAttack } from "../turns/acting.ts";
import { fightOf } from "../turns/fight.ts";
import { endRound } from "../turns/flow.ts";
import { newBonds } from "./bonds.ts";
import {
  diceHaveFallen,
  editExchange,
  fightFor,
  standingDeclarations,
  unrolled,
  type ExchangeCard,
  type PartResult,
} from "./exchange.ts";
import { absorbHit, addTwist, landStrayHits, tell } from "./hits.ts";
import { closeExchange, openExchange, openExchanges } from "./rounds.ts";
import { blowOfPart, exchangeRevision, partChoices, rowsOf, standingsOf, type Row } from "./standing.ts";

function applyPart(tx: Tx, card: ExchangeCard, row: Row, result: PartResult): void {
  const { declaration, part, side } = row;
  const blow = blowOfPart(tx, card, row, result);
  if (!blow) return;
  const attack = declaration.action === "attack";
  if (attack && blow.target.who && hitOf(tx, blow) > 0) {
    const { outcome, shifts, weapon, trade } = blow;
    card.hits.push({ id: tx.newId(), from: side.id, to: blow.target.id, row: part.id, outcome, shifts, weapon, trade });
  } else if (!attack || !part.passed) {
    tell(card, part.id, chosenOf(partChoices(tx, declaration, blow, tx.say), part.choice)?.apply(tx) ?? []);
  }
}

/** Once the last hit is taken, the next exchange begins. */
function finishExchange(tx: Tx, card: ExchangeCard): void {
  if (card.hits.length > 0) return;
  if (fightFor(tx, card)) endRound(tx, card.encounter);
  else closeExchange(tx, card);
}

const needHit = (tx: Tx, { card, hit }: { card: string; hit: string }) =>
  need(tx, card, "exchange", "contest").hits.find(({ id }) => id === hit) ?? refuse("closed");

export const outcomeCommands = {
  /** Applies every outcome, and hands each hit to its target. */
  "exchange.apply": command({
    input: { card: is.ref, revision: is.id },
    who: gm,
    decide(tx, { card: ref, revision }) {
      const { card, fight } = editExchange(tx, ref);
      const results = standingsOf(tx, card, fight);
      if (revision !== exchangeRevision(card, results)) refuse("totalsChanged");
      if (!diceHaveFallen(card) || unrolled(card, fight).length > 0) refuse("notAllRolled");
      Object.assign(card, { declarations: standingDeclarations(card, fight), results, applied: tx.context.id });
      const rows = new Map(rowsOf(card, card.declarations).map((row) => [row.part.id, row]));
      for (const result of results) {
        const row = rows.get(result.id);
        if (row) applyPart(tx, card, row, result);
      }
      if (results.some(({ id, result }) => result === "twist" && rows.get(id)?.side.rolls))
        card.effects.push(addTwist(tx));
      card.bonds = newBonds(card);
      for (const side of card.sides) side.settled = true;
      for (const { declaration, part, side } of rows.values()) {
        if (declaration.action !== "attack" || part !== declaration.parts[0]) continue;
        spendAttack(tx, side.who, declaration.weapon?.ref);
      }
      landStrayHits(tx, card);
      finishExchange(tx, card);
    },
  }),

  /** Takes a hit that an exchange or a contest has handed over. */
  "hit.take": command({
    input: { card: is.ref, hit: is.id, way: is.line },
    who: (tx, input) => sidePlayer(tx, { card: input.card, side: needHit(tx, input).to }),
    decide(tx, input) {
      const card = editOpen(tx, need(tx, input.card, "exchange", "contest"));
      absorbHit(tx, card, needHit(tx, input), input.way);
      landStrayHits(tx, card);
      if (card.type === "exchange") finishExchange(tx, card);
      else finishContest(tx, card);
    },
  }),

  /** Takes back the outcomes, the hits taken since, and the next exchange if no dice have fallen in it. */
  "exchange.undo": command({
    input: { card: is.ref },
    who: gm,
    decide(tx, { card: ref }) {
      const { applied, encounter } = need(tx, ref, "exchange");
      const next = openExchanges(tx, encounter).filter(({ previous }) => previous === ref);
      if (!applied) refuse("changed");
      if (next.some(diceHaveFallen)) refuse("nextHasRolled");
      unwind(tx, [ref, ...next.map((card) => card.ref)], applied);
    },
  }),

  /** Closes an exchange without effect. Points spent on it stay spent. */
  "exchange.cancel": command({
    input: { card: is.ref },
    who: gm,
    decide: (tx, { card }) => closeExchange(tx, editOpen(tx, need(tx, card, "exchange"))),
  }),

  /** Opens a new card for a round whose own was closed or deleted. */
  "exchange.open": command({
    input: { encounter: is.ref },
    who: gm,
    decide(tx, { encounter }) {
      const fight = fightOf(tx, encounter);
      if (!fight.running || fight.order !== "simultaneous") refuse("notStarted");
      if (openExchanges(tx, encounter).some((card) => fightFor(tx, card))) refuse("changed");
      openExchange(tx, fight);
    },
  }),
};
