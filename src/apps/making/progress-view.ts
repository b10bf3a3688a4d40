import { say } from "../../data/words.ts";
import {
  emptyAspectSlots,
  freeStuntsLeft,
  groupingOf,
  lacksRatings,
  milestoneOf,
  modePointsLeft,
  nameOf,
  partyPcs,
  type Pc,
  sceneInPlay,
  type World,
} from "../../rules/index.ts";
import { avatarView, personAvatar } from "../parts/avatar-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { builderWay, isBeingMade } from "./opening.ts";

const MAKING_PAGES = ["concept", "story", "traits", "stunts"] as const;

/** The pages of making a character under these rules, and whether someone has finished each. */
export function stagesOf(world: World, pc: Pc) {
  const empty = emptyAspectSlots(world, pc, say);
  const { levels } = groupingOf(world.rules);
  const done = {
    concept: empty.every(({ phase }) => phase !== undefined),
    story: empty.every(({ phase }) => phase === undefined),
    traits: !lacksRatings(world, pc) && !(levels && modePointsLeft(world, pc) > 0),
    stunts: freeStuntsLeft(world, pc) === 0,
  };

  return MAKING_PAGES.map((page) => ({ page, done: done[page] })).filter(
    ({ page }) => page !== "traits" || world.rules.traits.length > 0,
  );
}

function stateOf({ world, user }: Viewer, pc: Pc): string {
  if (milestoneOf(world, pc)) return say("Builder.state.choosing");
  const next = isBeingMade(world, pc) && stagesOf(world, pc).find(({ done }) => !done);
  if (!next) return say("Builder.state.ready");
  const guest = pc.phases.some(({ host, text }) => host && host === user.character && !text);
  return say(next.page === "story" && guest ? "Builder.state.guest" : `Builder.state.${next.page}`);
}

/** How far everyone is, for `templates/making/progress.hbs`. */
export function progressView(viewer: Viewer) {
  const { world } = viewer;
  const waiting = world.users().filter(({ id, gm, character }) => !gm && !character && game.users.get(id)?.active);
  return [
    ...partyPcs(world).map((pc) => ({
      key: pc.ref,
      name: pc.name,
      avatar: personAvatar(pc),
      state: stateOf(viewer, pc),
      stages: isBeingMade(world, pc) && stagesOf(world, pc),
      way: builderWay(viewer, pc),
    })),
    ...waiting.map(({ id, name }) => ({
      key: id,
      name,
      avatar: avatarView("?", "", 0),
      state: say("Builder.state.none"),
    })),
  ];
}

/** The card that lies on the Table while anyone is making a character or has a milestone to spend. */
export function growingView(viewer: Viewer) {
  const { world, user } = viewer;
  const busy = partyPcs(world).filter((pc) => pc.draft || milestoneOf(world, pc));
  const first = busy.find(({ ref }) => ref === user.character) ?? busy[0];
  if (!first) return undefined;
  const milestone = milestoneOf(world, first);
  return {
    // In a scene it gives way to the aspects, unless it waits for this viewer.
    last: !!sceneInPlay(world) && first.ref !== user.character,
    title: milestone ? nameOf(milestone, say) : say("Builder.making"),
    people: progressView(viewer),
  };
}
