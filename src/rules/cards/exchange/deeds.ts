import { byId, grouped, mapDefined, type Ref } from "../../base/index.ts";
import type { Side, TakenDeed } from "../../model/index.ts";
import { type ExchangeCard, type Part, type PartResult, targetsOf } from "./exchange.ts";
import { rowsOf } from "./rows.ts";

/** Those whom a side's action is aimed at, and those who aim at it. */
export function exchangeOpponents(card: ExchangeCard, side: Side): Ref[] {
  const ids = new Set<string>();
  for (const declaration of card.declarations) {
    const targets = targetsOf(declaration);
    if (declaration.side === side.id) for (const id of targets) ids.add(id);
    else if (targets.includes(side.id)) ids.add(declaration.side);
  }
  return card.sides.filter(({ id, who }) => who && ids.has(id)).map(({ who }) => who);
}

/** An action fails by what it lacks of its difficulty, or of the best score among its targets. */
export function exchangeDeeds(card: ExchangeCard): TakenDeed[] {
  if (card.results.length === 0) return [];
  const [rows, results, sides] = [rowsOf(card, card.declarations), byId(card.results), byId(card.sides)];
  const rowsBySide = grouped(rows, ({ side }) => side.id);
  function shortOf({ targets }: Part, own: PartResult): number {
    if (own.result === "failed") return Math.max(1, (own.against ?? 0) - own.total);
    if (own.result !== "stopped") return 0;
    let short = 1;
    for (const target of targets)
      for (const { part } of rowsBySide.get(target) ?? [])
        short = Math.max(short, (results.get(part.id)?.score ?? -Infinity) - own.score);
    return short;
  }
  return mapDefined(rows, ({ declaration: { action }, part, side }) => {
    const own = results.get(part.id);
    if (!own || !side.rolls) return undefined;
    const targets = mapDefined(part.targets, (id) => sides.get(id)?.who || undefined);
    return { id: part.id, action, actor: side, targets, short: shortOf(part, own) };
  });
}
