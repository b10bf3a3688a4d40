import { say } from "../../../data/words.ts";
import {
  actorOf,
  type Check,
  hasRolled,
  isPlain,
  judgingSteps,
  ladderWord,
  needsDifficulty,
  playsSide,
  sideOf,
  totalOf,
} from "../../../rules/index.ts";
import { figure, signed } from "../../base/words.ts";
import type { Viewer } from "../../state/viewer.ts";
import { partsView } from "../rolls/entries-view.ts";
import { ratedTraits } from "../rolls/side-view.ts";

/** A total as the ladder writes it: with its sign where the ladder's zero is 0. */
export const onLadder = ({ zero }: Check, total: number): string => (zero === 0 ? signed(total) : figure(total));

/** One click for each difficulty that a roll could be judged by. */
export function ladderView(viewer: Viewer, check: Check) {
  const [target] = check.targets;
  const side = target && sideOf(check, target);
  if (!check.open || !side || side.rolls || !needsDifficulty(check)) return undefined;
  return judgingSteps(check).map((value) => ({
    name: onLadder(check, value),
    on: !isPlain(check) && side.base === value,
    control: viewer.plain({ type: "check.number", card: check.ref, side: side.id, value }),
  }));
}

/** A plain roll: its total and ladder word, with invoking and opposition each behind a switch. */
export function plainView(viewer: Viewer, check: Check) {
  const { world, user } = viewer;
  const actor = actorOf(check);
  const total = totalOf(check, actor, check.action);
  const rolled = hasRolled(actor);
  return {
    ...partsView(viewer, check, actor, check.action),
    rating: ratedTraits(actor, onLadder(check, actor.base)),
    total: rolled && onLadder(check, total),
    word: rolled && ladderWord(world.rules, total, say),
    invoking: check.open && viewer.toggle(`${check.ref} invoke`),
    against: check.open && playsSide(world, user, check, actor) && viewer.toggle(`${check.ref} adjust`),
  };
}
