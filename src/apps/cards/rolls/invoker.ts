import { type Card, hasRolled, invokeOptions, ownSide, playsSide, type RollCard } from "../../../rules/index.ts";
import { readLocal } from "../../state/local.ts";
import type { Viewer } from "../../state/viewer.ts";
import { behaviourOf, type Helpable } from "../behaviour.ts";
import { knownSides } from "./side-view.ts";

type Named = { aspect: string } | { text: string };

function sidesOf(viewer: Viewer, card: RollCard): Helpable {
  const own = behaviourOf(card).helpable?.(viewer, card) ?? { sides: knownSides(card.sides).filter(hasRolled) };
  return "favoured" in own ? own : { ...own, favoured: ownSide(viewer.world, viewer.user, card, own.sides) };
}

/** Whom this viewer's next invoke on a card is for, or undefined if the card takes none now. */
export function helpedOn(viewer: Viewer, card: RollCard) {
  const { sides, favoured, byName } = sidesOf(viewer, card);
  if (!card.open || sides.length === 0) return undefined;
  const key = `${card.ref} side`;
  return { key, sides, byName, side: sides.find(({ id }) => id === readLocal(key)) ?? favoured };
}

/** How this viewer invokes on a card now: for which side, and with which controls. Chips and price tags share it. */
export function invokerOf(viewer: Viewer, card: Card | undefined) {
  const { world, user } = viewer;
  if (!card || !("sides" in card)) return undefined;
  const side = helpedOn(viewer, card)?.side;
  if (!side) return undefined;
  const plays = playsSide(world, user, card, side);
  const reroll = world.rules.reroll && hasRolled(side) && plays ? viewer.toggle(`${card.ref} reroll`) : undefined;
  const at = { card: card.ref, side: side.id };
  const obvious = plays ? behaviourOf(card).obvious?.(world, card, side) : undefined;
  return {
    card,
    side,
    /** The switch that makes the next invoke a reroll. */
    reroll,
    /** What could still be invoked, best first. */
    offers: invokeOptions(world, user, card, side),
    invoke: (aspect: { aspect: string; free: boolean } | { text: string }) => {
      const control = viewer.control({ type: "roll.invoke", ...at, reroll: !!reroll?.on, ...aspect });
      return control && reroll?.on ? { ...control, resets: reroll.key } : control;
    },
    /** The free +2, if it is open to the side. */
    obvious: (aspect: Named) => obvious && viewer.plain({ ...obvious, ...aspect }),
  };
}
