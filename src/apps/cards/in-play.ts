import {
  actorOf,
  awaitsDefence,
  blowOf,
  type Card,
  type Check,
  controls,
  deciderOf,
  fightFor,
  hasRolled,
  isAwaited,
  isOfThisRound,
  isPlain,
  isReached,
  mayResolve,
  needSide,
  needsRoll,
  openCardsWhere,
  type Ref,
  type Side,
  sideOf,
  sidesIn,
  surprises,
  tallyOf,
  undeclared,
  unrolled,
  waitingHits,
} from "../../rules/index.ts";
import { perViewer, type Viewer } from "../common/viewer.ts";

/** Which open cards are in play, and whom they wait for. */

function checkNeeds({ world, user }: Viewer, check: Check, mine: (side: Side) => boolean): boolean {
  if (!hasRolled(actorOf(check))) return mine(actorOf(check));
  return check.targets.some((target) => {
    if (target.result || isPlain(check)) return false;
    if (!tallyOf(check, target).ready) return isReached(check, target) && mine(sideOf(check, target));
    return check.irregular ? user.gm : mayResolve(world, user, check, target) && mine(deciderOf(check, target));
  });
}

/** Whether an open card waits for this viewer. The GM could act for anyone, but is needed only where no player is. */
export function needsViewer(viewer: Viewer, card: Card): boolean {
  const { world, user } = viewer;
  const plays = (who: Ref): boolean => (user.gm ? !world.party().includes(who) : controls(world, user, who));
  const mine = (side: Side): boolean => (side.who ? plays(side.who) : card.author === user.id);
  if (!card.open) return false;
  if ("hits" in card && card.hits.length > 0) return card.hits.some(({ to }) => mine(needSide(card, to)));
  switch (card.type) {
    case "check":
      return checkNeeds(viewer, card, mine);
    case "compel":
      return card.selfDeclared ? user.gm : plays(card.who);
    case "bargain":
      return plays(card.who);
    case "question":
      return card.stage === "priced" ? plays(card.who) : user.gm;
    case "call":
      return card.called.some(({ who, answered }) => !answered && plays(who));
    case "surprise":
      return (
        card.sides.some((side) => needsRoll(card, side) && mine(side)) || (user.gm && surprises(card) !== undefined)
      );
    case "contest": {
      const awaited = card.contenders.filter((each) => isAwaited(world, card, each));
      return awaited.length === 0 ? user.gm : awaited.some((each) => sidesIn(card, each).some(mine));
    }
    case "challenge":
      return card.tasks.every(({ roll }) => roll) === user.gm;
    case "exchange": {
      const fight = fightFor(world, card);
      if (!fight) return false;
      const due = card.revealed
        ? unrolled(card, fight).map(({ who }) => who)
        : undeclared(card, fight).map(({ person }) => person.ref);
      return due.length === 0 ? user.gm : due.some(plays);
    }
    default:
      return false;
  }
}

/** Whether a card has left an aspect that this viewer can still name. */
export const awaitsName = ({ world, user }: Viewer, card: Card): boolean =>
  "effects" in card && card.effects.some(({ unnamed, who }) => unnamed && controls(world, user, who));

/** A pile of unsettled cards stays in chat. */
const MOST_IN_PLAY = 24;

const calm = new WeakSet<Check>();

/** Whether a check has no blow or defence to come. Snapshots share an open card, so a pile of them is judged once. */
function isCalm(check: Check): boolean {
  if (!calm.has(check) && !awaitsDefence(check) && !check.targets.some((target) => blowOf(check, target)))
    calm.add(check);
  return calm.has(check);
}

/**
 * The open cards: those that need this viewer, then those with a hit or a defence due, then the newest, with plain rolls
 * last. A check that nobody settled leaves as its round ends.
 */
export const cardsInPlay = perViewer((viewer: Viewer) => {
  const { world } = viewer;
  const isUrgent = (card: Card): boolean =>
    waitingHits(world, card).length > 0 || (card.type === "check" && !isPlain(card) && awaitsDefence(card));
  const isInPlay = (card: Card, newer: number): boolean =>
    card.type !== "check" || (newer < MOST_IN_PLAY && isOfThisRound(world, card)) || (!isCalm(card) && isUrgent(card));
  return openCardsWhere(world, isInPlay)
    .toReversed()
    .map((card) => ({
      card,
      urgent: isUrgent(card),
      needed: needsViewer(viewer, card),
      idle:
        card.type === "initiative" ||
        (card.type === "check" && isPlain(card) && hasRolled(actorOf(card)) && card.holds.length === 0),
    }))
    .toSorted(
      (a, b) =>
        Number(b.needed) - Number(a.needed) || Number(b.urgent) - Number(a.urgent) || Number(a.idle) - Number(b.idle),
    );
});
