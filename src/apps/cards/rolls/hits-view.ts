import { say } from "../../../data/words.ts";
import {
  type ContestCard,
  type ExchangeCard,
  explainHit,
  type FeatCard,
  hitChoices,
  hitOf,
  isUnseen,
  needSide,
  playsSide,
  resultOfHit,
} from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import { sideAvatar, sideName } from "./side-view.ts";
import { stuntsAtView } from "./stunts-view.ts";
import { outcomeWaysView } from "./ways-view.ts";

/** The hits that wait to be taken, each with its target's ways to take it. */
export function hitsView(viewer: Viewer, card: ExchangeCard | ContestCard | FeatCard) {
  const { world, user } = viewer;
  return (card.open ? card.hits : []).flatMap((hit) => {
    const target = needSide(card, hit.to);
    if (isUnseen(target)) return [];
    const key = `${card.ref} hit ${hit.id}`;
    const choices = playsSide(world, user, card, target) ? hitChoices(world, card, hit, say) : [];

    return {
      key,
      own: !user.gm && choices.length > 0,
      avatar: sideAvatar(target),
      title: say("Exchange.hitOn", { name: target.name, count: hitOf(world, resultOfHit(card, hit)) }),
      from: say("Exchange.hitFrom", { name: sideName(needSide(card, hit.from)) }),
      sizing: explainHit(world, resultOfHit(card, hit), say),
      ...outcomeWaysView(viewer, key, choices, (way) =>
        viewer.plain({ type: "hit.take", card: card.ref, hit: hit.id, way }),
      ),
      stunts: stuntsAtView(viewer, card, hit.row || hit.id),
    };
  });
}
