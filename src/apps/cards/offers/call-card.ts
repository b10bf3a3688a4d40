import { say } from "../../../data/words.ts";
import { type CallCard, type Command, controls, findPerson, type Ref } from "../../../rules/index.ts";
import { figure, joined } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { cardTraitsView } from "../rolls/traits-view.ts";
import { partyAvatar } from "./offer-view.ts";

const answerWith =
  (card: Ref, actor: Ref) =>
  (traits: string[]): Command => ({ type: "call.answer", card, actor, traits });

export function view(viewer: Viewer, { ref: card, open, text, difficulty, secret, called }: CallCard) {
  const { world, user } = viewer;
  const facts = [
    (user.gm || !secret) && say("Call.difficulty", { count: figure(difficulty) }),
    secret && say("Call.blind"),
  ];
  return {
    text,
    subtitle: joined(...facts),
    rows: called.map(({ who: actor, name, answered }) => {
      const person = open && !answered && controls(world, user, actor) ? findPerson(world, actor) : undefined;
      const proxy = person && user.gm ? viewer.toggle(`${card} ${actor}`) : undefined;
      const command = answerWith(card, actor);
      return {
        avatar: partyAvatar(viewer, actor, name),
        name,
        answered,
        state: say(answered ? "Call.answered" : open ? "Call.awaited" : "Call.missed"),
        proxy,
        traits: person && (proxy?.on ?? true) && cardTraitsView(viewer, person, { command }),
      };
    }),
    close: open && viewer.gm({ type: "call.close", card }),
  };
}

export const behaviour: Behaviour<CallCard> = {
  line: () => ({ icon: "bullhorn" }),
  tall: () => true,
  needs: (_, card, { plays }) => card.called.some(({ who, answered }) => !answered && plays(who)),
  asks: (_, card, { ref }) =>
    card.called.some(({ who, answered }) => !answered && who === ref) ? answerWith(card.ref, ref) : undefined,
};
