import type { FeatCard } from "../../rules/index.ts";
import type { Viewer } from "../common/viewer.ts";
import { hitsView } from "./long-parts.ts";
import { knownEffects, sideAvatar } from "./roll-view.ts";

export function view(viewer: Viewer, card: FeatCard) {
  const [owner] = card.sides;
  return {
    avatar: owner && sideAvatar(owner),
    text: card.summary,
    hits: hitsView(viewer, card),
    effects: knownEffects(viewer, card),
  };
}
