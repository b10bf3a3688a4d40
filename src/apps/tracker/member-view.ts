import { say } from "../../data/words.ts";
import {
  appliesItself,
  bigBadOf,
  circumstanceKey,
  initiativeKeys,
  type Member,
  orderOf,
  standingOf,
  suggestedChoice,
  turnsTables,
  usesAny,
} from "../../rules/index.ts";
import { joined, signed } from "../base/words.ts";
import type { Board } from "../encounter/board.ts";
import { obstacleFacts } from "../opposition/obstacle-view.ts";
import { oppositionView } from "../opposition/opposition-view.ts";
import { pipsView } from "../parts/aspect-view.ts";
import { glanceView } from "../parts/glance-view.ts";
import { harmView } from "../parts/harm-view.ts";
import { optionsView, optionView } from "../parts/options-view.ts";
import { pointsView } from "../parts/points-view.ts";
import { choiceLabel, traitsView } from "../parts/trait-picker.ts";
import { spaceView } from "./space-views.ts";

const CIRCUMSTANCES = [
  { circumstance: 0, altering: false },
  ...[2, 1, -1, -2].map((circumstance) => ({ circumstance, altering: false })),
  { circumstance: 2, altering: true },
];

function gmMenuView(board: Board, member: Member) {
  const { viewer, fight, sides } = board;
  const { combatant } = member;
  const set = { type: "roster.set", combatant: combatant.ref } as const;
  const flag = (name: "hidden" | "defeated" | "advantage" | "disadvantage", on: boolean) =>
    optionView(viewer, say(`Member.${name}`), on, { ...set, [name]: !on });
  const { checked } = orderOf(fight);
  return {
    set: viewer.plain(set),
    sides: optionsView(
      sides,
      sides.find(({ id }) => id === member.team),
      ({ id, name }) => ({ label: name, patch: { side: id } }),
    ),
    flags: [
      flag("hidden", board.hides(member)),
      flag("defeated", !member.able),
      ...(checked ? [flag("advantage", combatant.advantage), flag("disadvantage", combatant.disadvantage)] : []),
    ],
    circumstance: checked && viewer.plain({ type: "circumstance.set", combatant: combatant.ref, circumstance: 0 }),
    circumstances: optionsView(
      CIRCUMSTANCES,
      CIRCUMSTANCES.find((each) => circumstanceKey(each) === circumstanceKey(combatant)),
      (patch) => ({ label: say(`Circumstance.${circumstanceKey(patch) || "none"}`), patch }),
    ),
    place: spaceView(board).place?.(board, member),
    recheck: combatant.initiative !== null && viewer.able({ type: "initiative.check", combatant: combatant.ref }),
    remove: viewer.plain({ type: "roster.remove", combatant: combatant.ref }),
  };
}

function menuView(board: Board, member: Member) {
  const { viewer } = board;
  return {
    sheet: board.plays(member) && member.person.ref,
    harm: board.plays(member) && harmView(viewer, member.person, `${member.combatant.ref} harm`),
    onMap: !!member.combatant.token,
    concede: viewer.able({ type: "conflict.concede", actor: member.person.ref }),
    opposition: oppositionView(viewer, member.person, "tracker"),
    gm: viewer.user.gm && gmMenuView(board, member),
  };
}

/** The initiative check of a member who is due one: every choice for a player, the best in one click for the GM. */
function initiativeView(board: Board, member: Member, opened: boolean) {
  const { viewer, fight } = board;
  const { person, combatant } = member;
  const check = { type: "initiative.check", combatant: combatant.ref } as const;
  const keys = initiativeKeys(viewer.world.rules, fight.encounter);
  const best = suggestedChoice(viewer.world, fight, member);
  const grid = opened || (best.traits.length > 1 && !viewer.user.gm);
  return grid
    ? {
        traits: traitsView(viewer, person, {
          narrow: true,
          suggested: (choice) => usesAny(choice, keys),
          command: (traits) => ({ ...check, traits }),
        }),
      }
    : { best: viewer.plain(check), label: choiceLabel(best, person) };
}

function statesOf({ viewer }: Board, { combatant, able, person }: Member): string[] {
  const { block, guard, aiming, advantage, disadvantage, bid, initiative } = combatant;
  return [
    able ? "" : say("Member.out"),

    obstacleFacts(viewer.world, person),
    bigBadOf(viewer.world, person.ref)?.immune ? say("BigBad.flag.immune") : "",
    aiming ? say("Member.aiming") : "",
    guard ? say("Modifier.fullDefence") : "",
    block ? say("Member.blocking", { text: block.text, total: block.total }) : "",
    initiative === null && advantage !== disadvantage
      ? say(advantage ? "Member.advantage" : "Member.disadvantage")
      : "",
    bid && initiative === null ? say("Member.bids") : "",
  ].filter(Boolean);
}

function circumstanceView({ viewer }: Board, { combatant }: Member) {
  const key = circumstanceKey(combatant);
  if (!key) return undefined;
  return {
    label: `${say(`Circumstance.${key}`)} ${signed(combatant.circumstance)}`,
    good: combatant.circumstance > 0,
    declare: viewer.able({ type: "circumstance.declare", combatant: combatant.ref }),
    state: !appliesItself(viewer.world) && say(combatant.declared ? "Member.declared" : "Member.undeclared"),
    waive: viewer.able({ type: "circumstance.waive", combatant: combatant.ref }),
    turnTables: turnsTables(combatant) && viewer.able({ type: "circumstance.turnTables", combatant: combatant.ref }),
  };
}

interface RowOptions {
  figure: string;
  /** The label of the button that gives them the turn, or "". */
  give: string;
  /** Whether the open slot is theirs to take. */
  called: boolean;
  /** Whether they have still to check initiative. */
  due: boolean;
}

/** One row of the roster. */
export function memberView(board: Board, member: Member, options: RowOptions) {
  const { viewer, fight } = board;
  const { user } = viewer;
  const { combatant, person, id } = member;
  const { marks, gained } = glanceView(viewer, person);
  const toggle = viewer.toggle(`${combatant.ref} menu`);
  const give = board.give(member);
  const bids = !fight.running && !!orderOf(fight).takesBids && member.able && board.plays(member);
  return {
    ...board.face(member),
    id,
    hidden: board.hides(member),
    out: !member.able,
    done: fight.running && member.acted && member !== fight.current,
    current: member === fight.current,
    figure: options.figure,
    points: person.type === "character" && pointsView(viewer, person),
    marks,
    where: spaceView(board).where?.(board, member),
    mob:
      member.able &&
      person.type === "npc" &&
      person.members > 1 &&
      say("Member.mob", { count: standingOf(viewer.world, person) }),
    facts: joined(...statesOf(board, member)),
    aspects: gained.map((aspect) => ({ name: aspect.name, hidden: aspect.hidden, pips: pipsView(viewer, aspect) })),
    circumstance: circumstanceView(board, member),
    take: options.called && viewer.plain(give),
    give: options.give &&
      !options.called && {
        label: options.give,
        brief: user.gm,
        control: user.gm ? viewer.plain(give) : viewer.able(give),
      },
    bid: bids && {
      on: combatant.bid,
      control: viewer.plain({ type: "initiative.bid", combatant: combatant.ref, bid: !combatant.bid }),
    },
    initiative: options.due && board.plays(member) && initiativeView(board, member, toggle.on),
    toggle,
    menu: toggle.on && menuView(board, member),
  };
}
