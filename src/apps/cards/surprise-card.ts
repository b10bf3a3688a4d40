import { say } from "../../data/words.ts";
import {
  findPerson,
  membersOf,
  needsRoll,
  PARTIES,
  type Party,
  partyResult,
  playsSide,
  type Side,
  type SurpriseCard,
  surpriseChoices,
  surprises,
  totalOf,
} from "../../rules/index.ts";
import { figure } from "../base/words.ts";
import { choiceLabel } from "../parts/trait-picker.ts";
import type { Viewer } from "../state/viewer.ts";
import type { Behaviour } from "./behaviour.ts";
import { effectsView } from "./rolls/effects-view.ts";
import { groupInvokeView } from "./rolls/invoke-view.ts";
import { rowView } from "./rolls/row-view.ts";
import { knownSides } from "./rolls/side-view.ts";

function partyView(viewer: Viewer, card: SurpriseCard, party: Party) {
  const { world, user } = viewer;
  const members = knownSides(membersOf(card, party));
  const due = (side: Side): boolean => card.open && needsRoll(card, side) && playsSide(world, user, card, side);
  const roll = (sides: Side[]) =>
    viewer.plain({ type: "surprise.roll", card: card.ref, sides: sides.map(({ id }) => id) });
  const result = partyResult(card, party);
  const npcs = members.filter((side) => due(side) && !side.pc);
  const group = card.groups[party];
  return {
    title: say(`Surprise.${party}`),
    result: result === undefined ? "" : figure(result),
    group: card.open && {
      on: group,
      control: viewer.able({ type: "surprise.group", card: card.ref, party, group: !group }),
    },
    rollNpcs: npcs.length > 1 && group && roll(npcs),
    rows: members.map((side) => {
      const person = due(side) ? findPerson(world, side.who) : undefined;
      const choices = person
        ? surpriseChoices(world, card, side).map((choice) => ({
            label: choiceLabel(choice, person),
            patch: { traits: choice.ids },
          }))
        : [];
      return {
        ...rowView(viewer, card, side, figure(totalOf(card, side))),
        roll: due(side) && {
          control: roll([side]),
          label: choices[0]?.label ?? say("Check.roll"),
          others: choices.slice(1),
        },
      };
    }),
  };
}

export function view(viewer: Viewer, card: SurpriseCard) {
  const surprised = surprises(card);
  const decided = card.open && surprised !== undefined;
  return {
    parties: PARTIES.map((party) => partyView(viewer, card, party)),
    prepared: card.open && {
      on: card.prepared,
      control: viewer.gm({ type: "surprise.prepared", card: card.ref, prepared: !card.prepared }),
    },
    verdict: decided && say(surprised ? "Surprise.works" : card.prepared ? "Surprise.fails" : "Surprise.unprepared"),
    resolve: decided && viewer.gm({ type: "surprise.resolve", card: card.ref, surprised }),
    cancel: card.open && viewer.gm({ type: "card.abandon", card: card.ref }),
    void: !card.open && card.effects.length === 0,
    resolveLabel: say(surprised ? "Surprise.spring" : "Surprise.close"),
    effects: effectsView(viewer, card),
    invoking: groupInvokeView(viewer, card),
  };
}

export const behaviour: Behaviour<SurpriseCard> = {
  line: () => ({ icon: "eye" }),
  tall: () => true,
  needs: ({ user }, card, { mine }) =>
    card.sides.some((side) => needsRoll(card, side) && mine(side)) || (user.gm && surprises(card) !== undefined),
};
