import { byId, refuse } from "../../base/index.ts";
import type { Side } from "../../model/index.ts";
import type { Declaration, ExchangeCard, Part } from "./exchange.ts";

/** One part, with all that belongs to it. */
export interface Row {
  declaration: Declaration;
  part: Part;
  side: Side;
  /** The side that it is aimed at, if that is only one. */
  target: Side | undefined;
}

const aimOfPart = ({ targets }: Part): string => (targets.length === 1 && targets[0]) || "";

export function rowsOf(card: ExchangeCard, declarations: readonly Declaration[]): Row[] {
  const sides = byId(card.sides);
  const rows: Row[] = [];
  for (const declaration of declarations) {
    const side = sides.get(declaration.side);
    if (side)
      for (const part of declaration.parts) rows.push({ declaration, part, side, target: sides.get(aimOfPart(part)) });
  }
  return rows;
}

export const needPart = (card: ExchangeCard, id: string): Row =>
  rowsOf(card, card.declarations).find(({ part }) => part.id === id) ?? refuse("changed");
