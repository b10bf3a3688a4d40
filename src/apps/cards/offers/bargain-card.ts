import { say } from "../../../data/words.ts";
import type { BargainCard } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { answerView, partyAvatar, verdictView } from "./offer-view.ts";

export function view(viewer: Viewer, { ref: card, open, who, name, price, answer }: BargainCard) {
  const head = { avatar: partyAvatar(viewer, who, name), name, price };
  if (!open) return { ...head, verdict: verdictView(answer && `Bargain.answer.${answer}`, answer === "taken") };
  return {
    ...head,
    answers: [
      ...answerView(viewer, { type: "bargain.answer", card, take: true }, say("Bargain.take")),
      ...answerView(viewer, { type: "bargain.answer", card, take: false }, say("Bargain.decline")),
    ],
    proxy: viewer.user.gm,
    waiting: say("Offer.waiting", { name }),
    withdraw: viewer.gm({ type: "bargain.withdraw", card }),
  };
}

export const behaviour: Behaviour<BargainCard> = {
  line: (viewer, { who, name }) => ({ avatar: partyAvatar(viewer, who, name) }),
  needs: (_, card, { plays }) => plays(card.who),
};
