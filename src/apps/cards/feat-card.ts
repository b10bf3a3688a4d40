import type { FeatCard } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";
import type { Behaviour } from "./behaviour.ts";
import { knownEffects } from "./rolls/effects-view.ts";
import { hitsView } from "./rolls/hits-view.ts";
import { sideAvatar } from "./rolls/side-view.ts";

export function view(viewer: Viewer, card: FeatCard) {
  const [owner] = card.sides;
  return {
    avatar: owner && sideAvatar(owner),
    text: card.summary,
    hits: hitsView(viewer, card),
    effects: knownEffects(viewer, card),
  };
}

export const behaviour: Behaviour<FeatCard> = {
  line: () => ({ icon: "star" }),
};
