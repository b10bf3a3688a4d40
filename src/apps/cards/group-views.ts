import { say } from "../../data/words.ts";
import { hasRolled, type RollCard, type Side } from "../../rules/index.ts";
import { figure } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { helpedOn } from "./invoker.ts";
import { invokeView, partsView, sideAvatar, traitsName } from "./roll-view.ts";

/** Views for the cards on which many roll at once. Hidden combatants have no row for those who do not know of them. */

/** One of many who roll on a card. */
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
  if (!helpedOn(viewer, card)) return undefined;
  const toggle = viewer.toggle(`${card.ref} invoke`);
  return { toggle, invoke: toggle.on && invokeView(viewer, card) };
}
