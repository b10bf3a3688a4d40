import { say } from "../../../data/words.ts";
import type { CompelCard } from "../../../rules/index.ts";
import { joined } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { answerView, partyAvatar, verdictView } from "./offer-view.ts";

function openView(viewer: Viewer, compel: CompelCard) {
  const { ref: card, complication, selfDeclared, pays, refusalCost, name } = compel;
  const answer = { type: "compel.answer", card, complication } as const;
  const gmAnswers = selfDeclared || viewer.world.get(compel.who)?.type === "npc";
  return {
    describe: viewer.able({ type: "compel.describe", card, text: "" }),
    answers: [
      ...answerView(viewer, { ...answer, accept: true }, say(selfDeclared ? "Compel.agree" : "Compel.accept"), pays),
      ...answerView(
        viewer,
        { ...answer, accept: false },
        say(selfDeclared ? "Compel.decline" : "Compel.refuse"),
        -refusalCost,
      ),
    ],
    proxy: viewer.user.gm && !gmAnswers,
    waiting: say("Offer.waiting", { name: gmAnswers ? say("Points.gm") : name }),
    withdraw: viewer.control({ type: "compel.withdraw", card }),
  };
}

export function view(viewer: Viewer, card: CompelCard) {
  const { name, answer, selfDeclared, proposerName } = card;
  const source = selfDeclared ? say("Compel.own") : proposerName && say("Compel.proposed", { name: proposerName });
  return {
    avatar: partyAvatar(viewer, card.who, name),
    name,
    aspect: card.text,
    subtitle: joined(source, card.check && say("Compel.onCheck")),
    complication: card.complication,
    ...(card.open
      ? openView(viewer, card)
      : { verdict: verdictView(answer && `Compel.answer.${answer}`, answer === "accepted") }),
  };
}

export const behaviour: Behaviour<CompelCard> = {
  line: (viewer, { who, name, text }) => ({ avatar: partyAvatar(viewer, who, name), aspect: text }),
  needs: ({ user }, card, { plays }) => (card.selfDeclared ? user.gm : plays(card.who)),
};
