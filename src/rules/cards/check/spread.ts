import type { Tx } from "../../engine/index.ts";
import type { StuntEffect } from "../../people/stunts/effect.ts";
import type { Check } from "./check.ts";
import { attackZone } from "./zone-attack.ts";

const spreading = (put: (tx: Tx, check: Check) => void, fighting = false): StuntEffect => ({
  triggers: ["roll"],
  blanks: ["actions", "trait"],
  initial: { actions: ["attack"] },
  fits: (card) =>
    card.type === "check" && (!fighting || !!card.encounter) && !card.targets.some(({ result }) => result),
  gain: (_, { action }) => (action === "defend" ? undefined : 0),
  put(tx, card, on) {
    if (card.type !== "check") return;
    if (on) put(tx, card);
    else card.undivided = false;
  },
});

/** The effects by which each target faces the whole total. */
export const SPREAD_EFFECTS = {
  spread: { ...spreading((_, check) => void (check.undivided = true)), undivides: true },
  blast: spreading(attackZone, true),
} satisfies Record<string, StuntEffect>;
