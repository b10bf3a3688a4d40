import { refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { BANDS, MOODS, orderOf, ordersFor, TEAMS, unchecked } from "../../rules/index.ts";
import { searchFor } from "../base/search.ts";
import type { Board } from "../encounter/board.ts";
import { optionsView } from "../parts/options-view.ts";
import { readLocal } from "../state/local.ts";
import { spaceView } from "./space-views.ts";

const MOST_CANDIDATES = 12;

/** Actors to add, found by name. This is the one view that reads the whole directory, and only while it is open. */
function addView({ viewer, fight, at }: Board) {
  const key = `${at.encounter} find`;
  const filter = readLocal(key).trim();
  const matches = searchFor(filter);
  const present = new Set(fight.members.map(({ person }) => person.ref));
  const add = (actors: string[]) => viewer.plain({ type: "roster.add", encounter: at.encounter, actors });
  const party = viewer.world.party().filter((ref) => !present.has(ref));
  const found = game.actors.filter(
    (actor) =>
      actor.visible &&
      ((actor.isOfType("npc") && (actor.system.obstacle?.kind ?? "hazard") === "hazard") ||
        (actor.isOfType("character") && !present.has(refOf(actor)))) &&
      matches(actor.name),
  );
  return {
    party: party.length > 0 && add(party),
    filter: (filter || found.length > MOST_CANDIDATES) && { key, text: readLocal(key) },
    actors: found.slice(0, MOST_CANDIDATES).map((actor) => ({ name: actor.name, control: add([refOf(actor)]) })),
  };
}

function optionsOf(board: Board) {
  const { viewer, fight, sides, at } = board;
  const { encounter } = fight;
  const { rules } = viewer.world;
  const naming = { type: "side.name", encounter: at.encounter, name: "" } as const;

  return {
    set: viewer.plain({ type: "encounter.set", encounter: at.encounter }),
    moods: optionsView(MOODS, encounter.mood, (mood) => ({ label: say(`Mood.${mood}`), patch: { mood } })),
    orders: optionsView(ordersFor(rules), fight.order, (order) => ({
      label: say(`Order.${order}`),
      patch: { order: order === rules.order ? "" : order },
    })),
    apart:
      spaceView(board).startsApart &&
      optionsView(BANDS, encounter.apart, (apart) => ({ label: say(`Range.${apart}`), patch: { apart } })),
    modifier: orderOf(fight).checked && { value: encounter.modifier },
    limit: encounter.clock.limit,
    sides: sides.map(({ id, name }) => ({
      id,
      name,
      rename: viewer.plain({ ...naming, id }),
      remove: !TEAMS.some((team) => team === id) && viewer.plain({ type: "side.remove", encounter: at.encounter, id }),
    })),
    addSide: viewer.plain(naming),
  };
}

/** The GM's panel for who is in the encounter and how it runs. It is open until the encounter starts. */
export function setupView(board: Board) {
  const { viewer, fight, at } = board;
  if (!viewer.user.gm) return undefined;
  const adding = viewer.toggle(`${at.encounter} add`);
  const options = viewer.toggle(`${at.encounter} options`);
  const fresh = fight.encounter.round === 0;
  return {
    addToggle: !fresh && adding,
    add: (fresh || adding.on) && addView(board),
    optionsToggle: options,
    options: options.on && optionsOf(board),
  };
}

/** What is left to do before a round can begin. */
export function startView(board: Board) {
  const { viewer, fight, at, sides } = board;
  const { encounter } = at;
  const { hidden } = fight.encounter;
  const due = unchecked(fight);
  const present = sides.filter(({ id }) => fight.members.some(({ team }) => team === id));
  const ambushes = viewer.user.gm && present.length > 1 && !fight.encounter.opening && !hidden ? present : [];
  return {
    prompt: say(fight.members.length === 0 ? "Tracker.empty" : due.length > 0 ? "Tracker.checking" : "Tracker.ready"),
    checkNpcs: due.length > 0 && viewer.able({ type: "initiative.checkAll", encounter, npcsOnly: true }),
    start: viewer.control({ type: "encounter.start", encounter }),
    startTip: due.length > 0 ? say("Tracker.startTip") : "",
    startLabel:
      fight.encounter.round > 0 ? say("Tracker.resume", { round: fight.encounter.round + 1 }) : say("Tracker.start"),
    hide: fight.encounter.round === 0 &&
      viewer.user.gm && { on: hidden, control: viewer.plain({ type: "encounter.hide", encounter, hidden: !hidden }) },
    ambushes: ambushes.map(({ id: side, name }) => ({
      name,
      control: viewer.plain({ type: "surprise.begin", encounter, side }),
    })),
  };
}
