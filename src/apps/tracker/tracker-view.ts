import { say } from "../../data/words.ts";
import {
  allOpenCards,
  anyoneWaiting,
  awaitsDefence,
  type Card,
  fightOf,
  find,
  findCard,
  findPerson,
  isOfThisRound,
  type Ref,
  unchecked,
  waitingHits,
  type World,
} from "../../rules/index.ts";
import { cardView } from "../cards/card-view.ts";
import { effectsView, knownEffects } from "../cards/roll-view.ts";
import { readLocal } from "../common/local.ts";
import { avatarView, pointsView, signed } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { Board } from "./board.ts";
import { contestsView } from "./contests-view.ts";
import { memberView } from "./member-view.ts";
import { orderView } from "./order-views.ts";
import { sceneView } from "./scene-view.ts";
import { setupView, startView } from "./setup-view.ts";
import { spaceView } from "./space-views.ts";
import { turnView } from "./turn-view.ts";

/** The newest open cards. Older ones stay in the chat log. */
const MOST_CARDS = 3;

function clockView({ viewer, fight, at }: Board) {
  const { limit, used } = fight.encounter.clock;
  if (limit === 0) return undefined;
  const set = (value: number) =>
    value >= 0 && value <= limit && viewer.gm({ type: "encounter.set", encounter: at.encounter, used: value });
  return {
    limit,
    used,
    up: used >= limit,
    label: used >= limit ? say("Clock.up") : say("Clock.left", { count: limit - used, limit }),
    less: set(used - 1),
    more: set(used + 1),
  };
}

function encounterView(board: Board) {
  const { viewer, fight, at, current } = board;
  const { encounter, running } = fight;
  const order = running ? orderView(board) : undefined;
  const due = new Set(unchecked(fight));
  const bySide = board.members.toSorted(
    (a, b) => board.toneOf(a.team) - board.toneOf(b.team) || a.combatant.name.localeCompare(b.combatant.name),
  );
  const roster =
    order?.roster ??
    bySide.map((member) => {
      const { initiative } = member.combatant;
      return { member, figure: running || initiative === null ? "" : signed(initiative) };
    });
  return {
    title: encounter.round === 0 ? say("Tracker.setup") : say("Tracker.round", { round: encounter.round }),
    mood: say(`Mood.${encounter.mood}`),
    turnViolent:
      running &&
      encounter.mood === "nonviolent" &&
      viewer.gm({ type: "encounter.set", encounter: at.encounter, mood: "violent" }),
    clock: clockView(board),
    notices: [
      encounter.opening && say("Tracker.opening", { side: board.sideName(encounter.opening) }),
      encounter.recheck && say("Tracker.recheck"),
      board.gmIsUp && !(viewer.user.gm && current) && say(viewer.user.gm ? "Tracker.onlyHidden" : "Tracker.gmIsUp"),
      encounter.hidden && say("Tracker.unseenEncounter"),
    ].filter(Boolean),
    setup: setupView(board),
    start: !running && startView(board),
    turn: current && turnView(board, current),
    order,
    nextRound:
      running &&
      !fight.current &&
      !anyoneWaiting(fight) &&
      !board.gmIsUp &&
      viewer.plain({ type: "round.next", ...at }),
    space: spaceView(board).panel?.(board),
    roster: roster.map(({ member, figure }) =>
      memberView(board, member, { figure, give: order?.give?.(member) ?? "", due: due.has(member) }),
    ),
    steps:
      viewer.user.gm &&
      (running ? (["round.back", "turn.back", "turn.end", "round.next"] as const) : []).map((type, index) => ({
        label: say(`Step.${type}`),
        icon: ["backward-step", "arrow-left", "arrow-right", "forward-step"][index],
        control: viewer.plain({ type, ...at }),
      })),
  };
}

/** What the newest card did, since it leaves the tracker as it closes, often with an aspect still to name. */
function latestView(viewer: Viewer) {
  const card = findCard(viewer.world, viewer.lastClosedCard());
  if (!card || card.open || readLocal(`${card.ref} dismissed`)) return undefined;
  const full = viewer.toggle(`${card.ref} full`);
  return {
    summary: card.summary,
    full,
    card: full.on && cardView(viewer, card),
    effects: !full.on && "effects" in card && (card.type === "check" ? effectsView : knownEffects)(viewer, card),
    dismiss: viewer.toggle(`${card.ref} dismissed`),
  };
}

/** With no encounter, the tracker still shows everyone's points. */
function partyView(viewer: Viewer) {
  return viewer.world.party().flatMap((ref) => {
    const person = findPerson(viewer.world, ref);
    return person?.type === "character"
      ? { name: person.name, avatar: avatarView(person.name, person.img, 0), points: pointsView(viewer, person) }
      : [];
  });
}

/** The newest open cards, those with a hit to take first. A check that nobody settled leaves as its round ends. */
function currentCards(world: World): Card[] {
  const cards = allOpenCards(world).toReversed();
  const urgent = cards.filter(
    (card) => waitingHits(world, card).length > 0 || (card.type === "check" && awaitsDefence(card)),
  );
  const rest = cards.filter((card) => !urgent.includes(card) && (card.type !== "check" || isOfThisRound(world, card)));
  return [...urgent, ...rest].slice(0, Math.max(MOST_CARDS, urgent.length));
}

export function trackerView(viewer: Viewer, encounter: Ref) {
  const { world, user } = viewer;
  // While the GM prepares the next encounter, the players keep the one in play.
  const shown = find(world, encounter, "encounter")?.ref ?? (user.gm ? "" : world.activeEncounter());
  const board = shown ? new Board(viewer, fightOf(world, shown)) : undefined;
  return {
    gm: user.gm,
    scene: sceneView(viewer),
    encounter: board && encounterView(board),
    latest: latestView(viewer),
    contests: contestsView(viewer),
    party: !board && partyView(viewer),
    cards: currentCards(world).map((card) => cardView(viewer, card)),
  };
}
