import { say } from "../../../data/words.ts";
import { type Command, findPerson, type Ref } from "../../../rules/index.ts";
import { signed } from "../../base/words.ts";
import { avatarView } from "../../parts/avatar-view.ts";
import type { Viewer } from "../../state/viewer.ts";

/** Views that the cards of offers share, for `templates/cards/offer.hbs`. */

export function partyAvatar({ world }: Viewer, who: Ref, name: string) {
  const person = findPerson(world, who);

  return avatarView(person ? name : "?", person?.img ?? "", person?.type === "npc" ? 1 : 0);
}

/** An answer's button, if the answer is this viewer's to give. Its label says what it does to their points. */
export function answerView(viewer: Viewer, command: Command, label: string, points = 0) {
  const control = viewer.control(command);
  return control ? [{ control, label: points ? say("Offer.priced", { label, points: signed(points) }) : label }] : [];
}

/** How a closed offer came out. `key` is "" if it was never answered. */
export const verdictView = (key: string, agreed: boolean) => ({
  text: say(key || "Offer.lapsed"),
  outcome: agreed ? "succeed" : "tie",
});
