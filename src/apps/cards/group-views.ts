import { say } from "../../data/words.ts";
import { hasRolled, isUnseen, ownSide, type RollCard, type Side } from "../../rules/index.ts";
import { figure } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { invokeView, partsView, sideAvatar, traitsName } from "./roll-view.ts";

/** Views for the cards on which many roll at once. Hidden combatants have no row for those who do not know of them. */

export const knownSides = (sides: Side[]): Side[] => sides.filter((side) => !isUnseen(side));

export function rowView(viewer: Viewer, card: RollCard, side: Side, score: string) {
  const rolled = hasRolled(side);
  return {
    ...partsView(viewer, card, side),
    key: `${card.ref} ${side.id}`,
    avatar: sideAvatar(side),
    name: side.name,
    hidden: side.hidden,
    traits: rolled && `${traitsName(side) || say("Check.rating")} ${figure(side.base)}`,
    score: rolled ? score : "",
  };
}

/** Invokes are rarer here than on a check, so they wait behind a switch. */
export function groupInvokeView(viewer: Viewer, card: RollCard) {
  const { world, user } = viewer;
  const sides = knownSides(card.sides).filter(hasRolled);
  const favoured = ownSide(world, user, card, sides);
  if (!card.open || sides.length === 0) return undefined;
  const toggle = viewer.toggle(`${card.ref} invoke`);
  return { toggle, invoke: toggle.on && invokeView(viewer, card, { sides, favoured }) };
}
