import { hasRolled, type RollCard, type Side } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import { partsView } from "./entries-view.ts";
import { ratedTraits, sideAvatar } from "./side-view.ts";

/** One of many who roll on a card. */
export function rowView(viewer: Viewer, card: RollCard, side: Side, score: string) {
  const rolled = hasRolled(side);
  return {
    ...partsView(viewer, card, side),
    key: `${card.ref} ${side.id}`,
    avatar: sideAvatar(side),
    name: side.name,
    hidden: side.hidden,
    traits: rolled && ratedTraits(side),
    score: rolled ? score : "",
  };
}
