import { mapDefined } from "../../base/index.ts";
import { type ExchangeLink, methodOf } from "../../options/index.ts";
import { type Declaration, type ExchangeCard, isObstacle } from "./exchange.ts";

export const pairKey = (a: string, b: string): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

/** Obstacles act only by rolls. By shifts they are just a difficulty for whoever aims at them. */
export const acting = (card: ExchangeCard, declarations: readonly Declaration[]): Declaration[] =>
  declarations.filter((declaration) => methodOf(card.options).direct || !isObstacle(declaration));

/**
 * The links between these declarations' parts: those proposed from their targets, with the GM's edits in their place.
 * Parts aimed at each other oppose. By rolls so does a part with its target's. A broad action stops its targets', and a
 * defence opposes whoever aims at the defender and whoever the defender names.
 */
export function linksOf(card: ExchangeCard, declarations: readonly Declaration[]): ExchangeLink[] {
  const bySide = new Map(acting(card, declarations).map((declaration) => [declaration.side, declaration]));
  const links = new Map<string, ExchangeLink>();
  const propose = (kind: ExchangeLink["kind"], from: string, to: string): void => {
    const key = pairKey(from, to);
    const known = links.get(key);
    // Two actions that stop each other oppose.
    const both = known && (known.kind === "oppose" || known.from !== from);
    links.set(key, { kind: both ? "oppose" : kind, from, to });
  };
  for (const own of bySide.values()) {
    for (const part of own.parts) {
      for (const other of mapDefined(part.targets, (target) => bySide.get(target))) {
        const answers = other.parts.filter(({ targets }) => targets.includes(own.side));
        const hostile = own.team !== other.team || own.action === "attack";
        const direct = methodOf(card.options).direct || own.action === "defend" || other.action === "defend";
        const opposed = answers.length > 0 && !other.broad ? answers : direct ? other.parts : [];
        if (own.broad) for (const { id } of other.parts) propose("stops", part.id, id);
        else if (hostile) for (const { id } of opposed) propose("oppose", part.id, id);
      }
    }
  }
  const isActing = (part: string): boolean =>
    [...bySide.values()].some(({ parts }) => parts.some(({ id }) => id === part));
  for (const { kind, from, to } of card.edits) {
    if (kind === "none") links.delete(pairKey(from, to));
    else if (isActing(from) && isActing(to)) links.set(pairKey(from, to), { kind, from, to });
  }
  return [...links.values()];
}
