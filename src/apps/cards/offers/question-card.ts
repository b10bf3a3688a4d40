import { say } from "../../../data/words.ts";
import type { QuestionCard } from "../../../rules/index.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { answerView, partyAvatar, verdictView } from "./offer-view.ts";

export function view(viewer: Viewer, { ref: card, open, who, name, text, stage }: QuestionCard) {
  const head = { avatar: partyAvatar(viewer, who, name), name, text };
  if (!open) {
    const key = stage === "asked" || stage === "priced" ? "" : `Question.stage.${stage}`;
    return { ...head, verdict: verdictView(key, stage === "granted" || stage === "paid") };
  }
  const drop = { type: "question.drop", card } as const;
  if (stage === "priced") {
    return {
      ...head,
      verdict: verdictView("Question.stage.priced", false),
      answers: [
        ...answerView(viewer, { type: "question.pay", card }, say("Question.pay")),
        ...answerView(viewer, drop, say("Question.drop")),
      ],
      proxy: viewer.user.gm,
      waiting: say("Offer.waiting", { name }),
    };
  }
  return {
    ...head,
    answers: (["granted", "priced", "declined"] as const).flatMap((ruling) =>
      answerView(viewer, { type: "question.rule", card, ruling }, say(`Question.ruling.${ruling}`)),
    ),
    waiting: say("Offer.waiting", { name: say("Points.gm") }),
    withdraw: viewer.user.gm ? undefined : viewer.control(drop),
  };
}

export const behaviour: Behaviour<QuestionCard> = {
  line: (viewer, { who, name }) => ({ avatar: partyAvatar(viewer, who, name) }),
  needs: ({ user }, card, { plays }) => (card.stage === "priced" ? plays(card.who) : user.gm),
};
