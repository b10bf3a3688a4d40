import { say } from "../../data/words.ts";
import {
  deltaOf,
  findPerson,
  hasRolled,
  membersOf,
  needsRoll,
  PARTIES,
  partyResult,
  playsSide,
  seesSide,
  surpriseChoices,
  surprises,
  totalOf,
  type InitiativeCard,
  type Party,
  type RollCard,
  type Side,
  type SurpriseCard,
} from "../../rules/index.ts";
import { choiceName, figure, signed } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { effectsView, invokeView, partsView, sideAvatar, traitsName } from "./roll-view.ts";

/** Views for the cards on which many roll at once. Hidden combatants have no row for those who do not know of them. */

const known = ({ world, user }: Viewer, sides: Side[]): Side[] => sides.filter((side) => seesSide(world, user, side));

export function rowView(viewer: Viewer, card: RollCard, side: Side, score: string) {
  const rolled = hasRolled(side);
  return {
    ...partsView(viewer, card, side),
    key: `${card.ref} ${side.id}`,
    avatar: sideAvatar(viewer, side),
    name: side.name,
    hidden: side.hidden,
    traits: rolled && `${traitsName(viewer, side) || say("Check.rating")} ${figure(side.base)}`,
    score: rolled ? score : "",
  };
}

/** Invokes are rarer here than on a check, so they wait behind a switch. */
function groupInvokeView(viewer: Viewer, card: RollCard) {
  const { world, user } = viewer;
  const sides = known(viewer, card.sides).filter(hasRolled);
  const favoured = sides.find((side) => (user.gm ? !side.pc : playsSide(world, user, card, side))) ?? sides[0];
  if (!card.open || !favoured) return undefined;
  const toggle = viewer.toggle(`${card.ref} invoke`);
  return { toggle, invoke: toggle.on && invokeView(viewer, card, { sides, favoured }) };
}

export function initiativeView(viewer: Viewer, card: InitiativeCard) {
  const sides = known(viewer, card.sides).toSorted(
    (a, b) => deltaOf(card, b) - deltaOf(card, a) || Number(b.pc) - Number(a.pc),
  );
  return {
    subtitle: say("Initiative.against", { difficulty: card.difficulty }),
    rows: sides.map((side) => rowView(viewer, card, side, signed(deltaOf(card, side)))),
    invoking: groupInvokeView(viewer, card),
  };
}

function partyView(viewer: Viewer, card: SurpriseCard, party: Party) {
  const { world, user } = viewer;
  const members = known(viewer, membersOf(card, party));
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
      const choices = (person ? surpriseChoices(world, card, side) : []).map((choice) => ({
        label: `${person && choiceName(choice, person)} ${figure(choice.total)}`,
        patch: { traits: choice.ids },
      }));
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

export function surpriseView(viewer: Viewer, card: SurpriseCard) {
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
    resolveLabel: say(surprised ? "Surprise.spring" : "Surprise.close"),
    effects: effectsView(viewer, card),
    invoking: groupInvokeView(viewer, card),
  };
}
