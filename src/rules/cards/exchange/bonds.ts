import type { Tx } from "../../engine/index.ts";
import { type Fight, outcomeNote } from "../../model/index.ts";
import { addAspect } from "../../scenes/index.ts";
import { isHidden } from "../../sight/index.ts";
import { type Bond, declarationOf, type ExchangeCard, targetsOf, undeclared } from "./exchange.ts";
import { pairKey } from "./links.ts";
import { rowsOf } from "./tally.ts";

/**
 * One who has turned from a binding gives the other a free invoke, unless both have. A defence keeps it, since that
 * opposes the partner too. Until the `last` test, a binding waits for one of its two who has yet to declare.
 */
export function testBonds(tx: Tx, card: ExchangeCard, fight: Fight, last = false): void {
  const breaks = (own: string, other: string): boolean => {
    const declaration = declarationOf(card, own);
    return !!declaration && declaration.action !== "defend" && !targetsOf(declaration).includes(other);
  };
  const awaited = last ? [] : undeclared(card, fight);
  const waiting = card.bonds.filter(({ a, b }) => awaited.some(({ id }) => id === a || id === b));
  for (const { a, b } of card.bonds.filter((bond) => !waiting.includes(bond))) {
    const pair = fight.members.filter(({ id, able }) => able && (id === a || id === b));
    const [breaker, second] = pair.filter(({ id }) => breaks(id, id === a ? b : a));
    const keeper = pair.find((member) => member !== breaker);
    if (!breaker || second || !keeper) continue;
    const hidden = pair.some(({ person }) => isHidden(tx, person.ref));
    const name = tx.say("Exchange.brokenBond", { name: keeper.combatant.name });
    const { ref } = addAspect(tx, breaker.person.ref, { name, kind: "status", invokes: [keeper.person.ref], hidden });
    card.effects.push(outcomeNote("bondBroken", { who: breaker.person.ref, aspect: ref, text: name, hidden }));
  }
  card.bonds = waiting;
}

/** The bindings that an exchange's results make. An obstacle binds nobody. */
export function newBonds(card: ExchangeCard): Bond[] {
  const owners = new Map(rowsOf(card, card.declarations).map(({ part, side }) => [part.id, side]));
  const bound = new Set(card.results.flatMap(({ id, result }) => (result === "bound" ? [id] : [])));
  const bonds = new Map<string, Bond>();
  for (const { id, by } of card.results.filter((result) => bound.has(result.id))) {
    for (const other of by) {
      const [a, b] = [owners.get(id), owners.get(other)];
      if (a?.rolls && b?.rolls && a !== b) bonds.set(pairKey(a.id, b.id), { a: a.id, b: b.id });
    }
  }
  return [...bonds.values()];
}
