import { refOf } from "../../../data/store.ts";
import { say } from "../../../data/words.ts";
import {
  type Contender,
  contenderOf,
  type ContestCard,
  findPerson,
  forfeitOf,
  isAttempting,
  isAwaited,
  isUnseen,
  marksOf,
  needSide,
  type Person,
  revisionOf,
  SCORING_RULES,
  SCORINGS,
  scoringSide,
  sidesIn,
  TIE_RULES,
  totalOf,
  winnerOf,
  type World,
} from "../../../rules/index.ts";
import { figure, joined } from "../../base/words.ts";
import { avatarView } from "../../parts/avatar-view.ts";
import { optionsView, optionView } from "../../parts/options-view.ts";
import type { Viewer } from "../../state/viewer.ts";
import type { Behaviour } from "../behaviour.ts";
import { knownEffects } from "../rolls/effects-view.ts";
import { partsView } from "../rolls/entries-view.ts";
import { hitsView } from "../rolls/hits-view.ts";
import { invokeView } from "../rolls/invoke-view.ts";
import { sideAvatar } from "../rolls/side-view.ts";
import { helpersView, rolledView, type RollerOptions, rollerView, rollWith } from "./roller-view.ts";

const nameIn = (card: ContestCard, id: string): string => needSide(card, id).name;

const peopleOf = (world: World, card: ContestCard, contender: Contender): Person[] =>
  sidesIn(card, contender).flatMap(({ who }) => findPerson(world, who) ?? []);

/** How a side rolls, while it is theirs to. */
function rollerOf(world: World, card: ContestCard, contender: Contender): RollerOptions | undefined {
  const busy = scoringSide(card, contender) ?? forfeitOf(world, contender);
  if (busy || isAttempting(world, contender) || card.hits.length > 0) return undefined;
  return {
    key: `${card.ref} ${contender.id} ${card.history.length} ${contender.attempts.length}`,
    people: peopleOf(world, card, contender),
    command: (roll, advantage) => ({ type: advantage ? "contest.advantage" : "contest.roll", card: card.ref, ...roll }),
  };
}

function playView(viewer: Viewer, card: ContestCard, contender: Contender) {
  const { world } = viewer;
  const at = { card: card.ref, contender: contender.id };
  const side = scoringSide(card, contender);
  const people = peopleOf(world, card, contender);
  const roller = rollerOf(world, card, contender);
  const forfeited = !!forfeitOf(world, contender);
  const attempting = isAttempting(world, contender);
  return {
    row: side?.rolls && !forfeited && rolledView(viewer, card, side),
    number: side &&
      !side.rolls && {
        ...partsView(viewer, card, side),
        total: figure(totalOf(card, side)),
        value: side.base,
        control: viewer.gm({ type: "contest.setSide", ...at }),
      },
    note: (forfeited && say("Contest.forfeited")) || (attempting && say("Contest.attempting")),
    keep: forfeited && viewer.able({ type: "contest.keepRoll", ...at }),
    roller: roller && rollerView(viewer, roller),
    helpers: side && helpersView(viewer, people, (actor) => ({ type: "contest.help", card: card.ref, actor })),
  };
}

function contenderView(viewer: Viewer, card: ContestCard, contender: Contender, index: number, live: boolean) {
  const { id, victories, threat, difficulty } = contender;
  const known = sidesIn(card, contender).filter((side) => !isUnseen(side));
  return {
    key: `${card.ref} ${id}`,
    name: nameIn(card, id),
    tone: index % 5,
    facts: joined(
      known.map(({ name }) => name).join(", "),
      SCORING_RULES[card.scoring].difficulties && say("Contest.against", { difficulty: figure(difficulty) }),
      threat && say("Contest.threat"),
    ),
    victories: say("Contest.victories", { count: victories, goal: card.goal }),
    avatar: { ...(known[0] ? sideAvatar(known[0]) : avatarView(nameIn(card, id), "", 1)), tone: index % 5 },
    at: (victories / Math.max(card.goal, victories)).toFixed(3),
    pips: Array.from({ length: Math.max(card.goal, victories) }, (_, pip) => ({ won: pip < victories })),
    play: live && playView(viewer, card, contender),
  };
}

/** The GM's panel. It is the one view here that reads the whole directory, and only while it is open. */
function setupView(viewer: Viewer, card: ContestCard) {
  const set = { type: "contest.set", card: card.ref } as const;
  const free = game.actors.filter(
    (actor) => (actor.isOfType("npc") || actor.isOfType("character")) && !contenderOf(card, refOf(actor)),
  );
  const choose = <T extends string>(key: string, values: readonly T[], current: T) =>
    optionsView(values, current, (value) => ({ label: say(`Contest.${key}.${value}`), patch: { [key]: value } }));
  return {
    set: viewer.plain(set),
    name: card.name,
    goal: card.goal,
    scorings: choose("scoring", SCORINGS, card.scoring),
    ties: choose("ties", TIE_RULES, card.ties),
    sides: card.contenders.map((contender) => {
      const at = { card: card.ref, contender: contender.id };
      const { threat, difficulty } = contender;
      return {
        key: `${card.ref} setup ${contender.id}`,
        name: nameIn(card, contender.id),
        set: viewer.plain({ type: "contest.setSide", ...at }),
        difficulty: SCORING_RULES[card.scoring].difficulties && { value: difficulty },
        threat: (threat || viewer.world.rules.variants.contestThreats) && [
          optionView(viewer, say("Contest.threat"), threat, { type: "contest.setSide", ...at, threat: !threat }),
        ],
        members: sidesIn(card, contender).map(({ who: actor, name }) => ({
          name,
          control: viewer.plain({ type: "contest.enlist", card: card.ref, actor, contender: "" }),
        })),
        enlist: free.length > 0 && viewer.plain({ type: "contest.enlist", ...at, actor: "" }),
        candidates: free.map((actor) => ({ label: actor.name, patch: { actor: refOf(actor) } })),
        remove: viewer.able({ type: "contest.removeSide", ...at }),
      };
    }),
    add: viewer.plain({ type: "contest.addSide", card: card.ref, name: "" }),
    cancel: viewer.plain({ type: "contest.cancel", card: card.ref }),
  };
}

function liveView(viewer: Viewer, card: ContestCard) {
  const { world, user } = viewer;
  const awaited = card.contenders.filter((contender) => isAwaited(world, card, contender));
  const { marks, tied } = marksOf(world, card);
  const ahead = marks.filter(({ won }) => won > 0);
  const names = ahead.map(({ contender }) => nameIn(card, contender)).join(", ");
  const sides = card.contenders.flatMap((contender) => scoringSide(card, contender) ?? []);
  const rolled = sides.some(({ rolls }) => rolls);
  const setup = user.gm && viewer.toggle(`${card.ref} setup`);
  return {
    awaited:
      awaited.length > 0 &&
      say("Exchange.awaitingRolls", { names: awaited.map(({ id }) => nameIn(card, id)).join(", ") }),
    verdict: say(
      tied
        ? "Contest.twist"
        : ahead.length === 0
          ? "Contest.nobody"
          : ahead[0]?.won === 2
            ? "Contest.two"
            : "Contest.one",
      { names },
    ),
    score:
      user.gm &&
      (rolled || awaited.length === 0) &&
      viewer.control({ type: "contest.score", card: card.ref, revision: revisionOf(world, card) }),
    invoke: invokeView(viewer, card),
    setupToggle: setup,
    setup: setup && setup.on && setupView(viewer, card),
  };
}

export function view(viewer: Viewer, card: ContestCard) {
  const winner = winnerOf(card);
  const live = card.open && !winner;
  return {
    title: card.name || say("Contest.title"),
    subtitle: live ? say("Contest.progress", { round: card.history.length + 1, goal: card.goal }) : "",
    contenders: card.contenders.map((contender, index) => contenderView(viewer, card, contender, index, live)),
    history: card.history.length > 0 && {
      rounds: card.history.map((_, index) => index + 1),
      rows: card.contenders.map(({ id }) => ({
        name: nameIn(card, id),
        cells: card.history.map(({ marks }) => {
          const { score = null, won = 0 } = marks.find(({ contender }) => contender === id) ?? {};
          return { score: score === null ? "–" : figure(score), won, stars: "★".repeat(won) };
        }),
      })),
    },
    live: live && card.hits.length === 0 && liveView(viewer, card),
    won: winner && say("Contest.wonBy", { names: nameIn(card, winner.id) }),
    void: !card.open && !winner,
    hits: hitsView(viewer, card),
    effects: knownEffects(viewer, { ...card, effects: card.effects.filter(({ kind }) => kind !== "hit") }),
  };
}

export const behaviour: Behaviour<ContestCard> = {
  line: (_, { contenders }) => ({
    icon: "flag-checkered",
    figure: contenders.map(({ victories }) => victories).join(" : "),
  }),
  tall: () => true,
  needs({ world, user }, card, { mine }) {
    const awaited = card.contenders.filter((each) => isAwaited(world, card, each));
    return awaited.length === 0 ? user.gm : awaited.some((each) => sidesIn(card, each).some(mine));
  },
  asks({ world }, card, person) {
    const contender = contenderOf(card, person.ref);
    const roller = contender && !winnerOf(card) ? rollerOf(world, card, contender) : undefined;
    return roller && rollWith(roller, person);
  },
  helpable({ user }, card) {
    const sides = card.contenders.flatMap((contender) => scoringSide(card, contender) ?? []);
    if (winnerOf(card) || card.hits.length > 0 || !sides.some(({ rolls }) => rolls)) return { sides: [] };
    const team = user.gm ? undefined : contenderOf(card, user.character);
    return team ? { sides, favoured: scoringSide(card, team) } : { sides };
  },
};
