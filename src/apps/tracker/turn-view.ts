import { namesInRow, say } from "../../data/words.ts";
import {
  actionsFor,
  budgetOf,
  countOf,
  FEW_INCIDENTALS,
  findPerson,
  isLoose,
  type Member,
  orderOf,
  type Rules,
  spentBy,
  suits,
  type TakenAction,
  usualAction,
} from "../../rules/index.ts";
import { behaviourOf } from "../cards/behaviour.ts";
import { wantsWholeCards } from "../cards/folds.ts";
import { cardsInPlay } from "../cards/in-play.ts";
import { usableStuntsView } from "../cards/rolls/stunts-view.ts";
import type { Board } from "../encounter/board.ts";
import { gearView } from "../parts/gear-view.ts";
import { traitsView } from "../parts/trait-picker.ts";
import { readLocal } from "../state/local.ts";
import { flagSwitch } from "../state/switches.ts";
import { spaceView } from "./space-views.ts";

const did = (action: TakenAction | undefined): string => (action ? say(`Did.${action.what}`) : "");

/** The turn's allowance, with what each part was spent on. */
function allowanceOf(budget: Rules["budget"], actions: TakenAction[]) {
  const [major] = actions.filter(({ cost }) => cost === "major");
  const [minor, second] = actions.filter(({ cost }) => cost === "minor");
  const incidentals = countOf(actions, "incidental");
  const allowances = {
    unlimited: [],
    one: [
      { name: say("Allowance.action"), did: did(major) },
      { name: say("Allowance.move"), did: did(actions.find(({ what }) => what === "move")) },
    ],
    supplemental: [
      { name: say("Allowance.action"), did: did(major) },
      { name: say("Allowance.supplemental"), did: did(minor) },
    ],
    majorMinor: [
      { name: say("Cost.major"), did: did(major ?? second) },
      { name: say("Cost.minor"), did: did(minor) },
      {
        name: say("Allowance.incidentals", { count: incidentals }),
        slight: incidentals === 0,
        flagged: incidentals > FEW_INCIDENTALS,
      },
    ],
  };
  return allowances[budget];
}

function rollView(board: Board, { person }: Member) {
  const { viewer, at, targets } = board;
  const { world } = viewer;
  const key = `${at.encounter} action ${at.moment}`;
  const actions = actionsFor(world, person.ref);
  const opponents = targets.filter((ref) => ref !== person.ref);
  const aimed = opponents.flatMap(
    (ref) =>
      board.members.find((member) => member.person.ref === ref)?.combatant.name ?? findPerson(world, ref)?.name ?? [],
  );
  const action = actions.find((each) => each === readLocal(key)) ?? usualAction(world, person.ref, opponents);
  return {
    actions:
      actions.length > 1 &&
      actions.map((each) => ({ name: say(`Action.${each}`), switch: viewer.option(key, each, action) })),
    aim: aimed.length > 0 ? say("Turn.against", { names: namesInRow(aimed) }) : say("Turn.noTarget"),
    traits: traitsView(viewer, person, {
      narrow: true,
      suggested: (choice) => action === "attack" && suits(world, choice, "attacks"),
      command: (traits) => ({ type: "check.start", actor: person.ref, traits, action }),
    }),
  };
}

function ownTurnView(board: Board, member: Member, actions: TakenAction[]) {
  const { viewer, fight, at } = board;
  const { world } = viewer;
  const budget = budgetOf(world);
  const { ref: actor } = member.person;
  const mayRoll =
    budget.fits([...actions, { cost: "major", what: "check" }]) || (isLoose(fight) && countOf(actions, "major") === 0);
  const anyway = viewer.toggle(`${at.encounter} roll ${at.moment} ${actions.length}`);
  // Where everyone acts together, the action is declared on the exchange's card.
  const alone = !orderOf(fight).together;
  const focused = world.rules.variants.focusedDefence;
  return {
    roll: alone && (mayRoll || anyway.on) && rollView(board, member),
    anyway: alone && !mayRoll && anyway,
    deeds: budget.deeds.map(({ what, cost }) => ({
      name: say(`Deed.${what}`),
      tip: say(`Cost.${cost}`),
      control: viewer.control({ type: "turn.deed", combatant: member.combatant.ref, what }),
    })),
    fullDefence: viewer.control({ type: "conflict.fullDefence", actor, focus: focused ? say("Turn.anyAttack") : "" }),
    focused,
    stunts: usableStuntsView(viewer, member.person.ref),
    gear: gearView(viewer, member.person),

    release: actions.length === 0 && !orderOf(fight).fixed && viewer.able({ type: "turn.release", ...at }),
  };
}

/** The current turn, where a whole turn is played. */
export function turnView(board: Board, member: Member) {
  const { viewer, fight } = board;
  const { actions } = spentBy({ fight, member });
  // While their check is open it needs the room, so the rest of the turn folds away.
  const rolling = cardsInPlay(viewer).some(({ card }) =>
    behaviourOf(card).isTurnOf?.(card, member.person.ref, fight.encounter.round),
  );
  const fold = rolling
    ? viewer.toggle(`${board.at.encounter} unfold ${board.at.moment}`)
    : flagSwitch("tracker turn", wantsWholeCards());
  const plays = board.plays(member);
  const { inTurn } = spaceView(board);
  return {
    ...board.face(member),
    id: member.id,
    allowance: allowanceOf(viewer.world.rules.budget, actions),
    fold: (plays || inTurn) && fold,
    foldLabel: say(plays ? "Roster.actions" : "Roster.ranges"),
    end: plays && viewer.plain({ type: "turn.end", ...board.at }),
    space: fold.on && inTurn?.(board, member),
    own: fold.on && plays && ownTurnView(board, member, actions),
  };
}
