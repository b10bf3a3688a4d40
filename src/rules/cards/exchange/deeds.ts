import type { Ref } from "../../base/index.ts";
import type { Side, TakenDeed } from "../../model/index.ts";
import { type ExchangeCard, targetsOf } from "./exchange.ts";
import { rowsOf } from "./tally.ts";

const actorsAt = (card: ExchangeCard, ids: readonly string[]): Ref[] =>
  card.sides.flatMap(({ id, who }) => (ids.includes(id) && who) || []);

/** Those whom a side's action is aimed at, and those who aim at it. */
export function exchangeOpponents(card: ExchangeCard, side: Side): Ref[] {
  const ids = card.declarations.flatMap((declaration) => {
    const targets = targetsOf(declaration);
    return declaration.side === side.id ? targets : targets.includes(side.id) ? declaration.side : [];
  });
  return actorsAt(card, ids);
}

/** An action fails by what it lacks of its difficulty, or of the best score among its targets. */
export function exchangeDeeds(card: ExchangeCard): TakenDeed[] {
  const rows = rowsOf(card, card.declarations);
  const results = new Map(card.results.map((result) => [result.id, result]));
  const resultOf = (id: string) => results.get(id);
  return rows.flatMap(({ declaration, part, side }) => {
    const own = resultOf(part.id);
    if (!own || !side.rolls) return [];
    const rivals = rows
      .filter((row) => part.targets.includes(row.side.id))
      .flatMap((row) => resultOf(row.part.id) ?? []);
    const gaps =
      own.result === "failed" ? [(own.against ?? 0) - own.total] : rivals.map(({ score }) => score - own.score);
    const short = own.result === "failed" || own.result === "stopped" ? Math.max(1, ...gaps) : 0;
    return { id: part.id, action: declaration.action, actor: side, targets: actorsAt(card, part.targets), short };
  });
}
