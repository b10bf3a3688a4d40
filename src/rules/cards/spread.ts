import type { RollCard, Side } from "../model/index.ts";
import type { StuntEffect } from "../people/stunts/effect.ts";
import { attackZone } from "./check/zone-attack.ts";
import { declareZone } from "./exchange/declare.ts";
import { declarationOf } from "./exchange/exchange.ts";

/** What holds the choice between dividing a total and not: a check, or one side's declaration in an exchange. */
const deedOn = (card: RollCard, side: Side) =>
  card.type === "check" ? card : card.type === "exchange" ? declarationOf(card, side.id) : undefined;

const spreading = (zone: boolean): StuntEffect => ({
  triggers: ["roll"],
  blanks: ["actions", "trait"],
  initial: { actions: ["attack"] },
  fits: (card) =>
    card.type === "exchange"
      ? !card.applied
      : card.type === "check" && (!zone || !!card.encounter) && !card.targets.some(({ result }) => result),
  gain: (_, { action }) => (action === "defend" ? undefined : 0),
  put(tx, card, on, side) {
    const deed = deedOn(card, side);
    if (deed) deed.undivided = on;
    if (on && zone && card.type === "check") attackZone(tx, card);
    if (on && zone && card.type === "exchange") declareZone(tx, card, side);
  },
});

/** The effects by which each target faces the whole total. */
export const SPREAD_EFFECTS = {
  spread: { ...spreading(false), undivides: true },
  blast: spreading(true),
} satisfies Record<string, StuntEffect>;
