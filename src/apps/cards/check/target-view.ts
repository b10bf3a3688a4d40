import { namesInRow, say } from "../../../data/words.ts";
import {
  actorOf,
  ASPECT_BONUS,
  blockOn,
  blowOf,
  type Check,
  choicesFor,
  type Command,
  deciderOf,
  explainHit,
  favouredSide,
  findPerson,
  hasRolled,
  hitOf,
  invokesToStop,
  invokesToSucceed,
  isMeasured,
  isOpposed,
  isReached,
  isRemoving,
  isWidened,
  ladderWord,
  mayResolve,
  oddsFor,
  OUTCOMES,
  playsSide,
  REMOVAL,
  revisionOf,
  scaleOn,
  shiftsForSuccess,
  type Side,
  sideOf,
  soloWorth,
  suitsDefence,
  type Tally,
  tallyOf,
  type Target,
} from "../../../rules/index.ts";
import { figure, signed } from "../../base/words.ts";
import { pastReachNote } from "../../parts/gear-view.ts";
import type { Viewer } from "../../state/viewer.ts";
import { effectsView } from "../rolls/effects-view.ts";
import { partsView } from "../rolls/entries-view.ts";
import { sideAvatar, sideName, traitsName } from "../rolls/side-view.ts";
import { cardTraitsView } from "../rolls/traits-view.ts";
import { outcomeWaysView } from "../rolls/ways-view.ts";

function oddsView(check: Check) {
  const odds = oddsFor(check);
  const percent = (chance: number): string => (chance > 0 && chance < 0.005 ? "<1" : String(Math.round(chance * 100)));
  return (
    odds &&
    OUTCOMES.filter((outcome) => odds[outcome] > 0).map((outcome) => ({
      outcome,
      share: odds[outcome].toFixed(4),
      label: say("Check.odds", { outcome: say(`Outcome.${outcome}`), percent: percent(odds[outcome]) }),
    }))
  );
}

/** Whom an opposed check is against, as the rest of a sentence. */
export function againstOf(check: Check): string {
  const names = namesInRow(check.sides.slice(1).map(sideName));
  if (check.undivided && check.action === "attack") return say("ZoneAttack.against", { names });
  return say(check.action === "attack" ? "Stage.attacks" : "Check.against", { names });
}

function columnView(viewer: Viewer, check: Check, side: Side, total: number) {
  const actor = side === actorOf(check);
  const waiting = side.rolls && !hasRolled(side);
  const hits = check.effects.filter(({ kind }) => kind === "hit");
  const editable = check.open && !side.who && !side.settled && playsSide(viewer.world, viewer.user, check, side);
  return {
    ...partsView(viewer, check, side, actor ? check.action : "defend"),
    key: `${check.ref} ${side.id}`,
    tone: side.pc || (actor && !side.who) ? 0 : !side.rolls && !actorOf(check).pc && actorOf(check).who ? 0 : 1,
    name: sideName(side),
    avatar: (side.rolls || side.who) && sideAvatar(side),
    strikes: actor && hits.length > 0 && check.action === "attack",
    struck: hits.some((hit) => (check.action === "attack" ? hit.side === side.id : actor)),
    total: waiting && !actor ? "?" : figure(total),
    word: waiting
      ? say(actor ? "Check.plusDice" : "Check.toRoll")
      : check.open
        ? ladderWord(viewer.world.rules, total, say)
        : "",
    baseLabel: waiting && !actor ? "" : traitsName(side) || say(side.rolls ? "Check.rating" : "Check.base"),
    number: editable && {
      value: side.base,
      control: viewer.plain({ type: "check.number", card: check.ref, side: side.id, value: 0 }),
    },
  };
}

function verdictOf(viewer: Viewer, check: Check, target: Target, { outcome, shifts }: Tally): string {
  const blow = blowOf(check, target);
  const hit = blow ? hitOf(viewer.world, blow) : 0;
  if (hit > 0 && outcome === "fail") return say("Obstacle.hurts", { count: hit });
  return hit > 0 ? say("Verdict.hit", { count: hit }) : say(`Verdict.${outcome}`, { count: Math.abs(shifts) });
}

/** How many invokes would turn the result for the viewer's own side. */
function hintOf({ world, user }: Viewer, check: Check, shifts: number): string {
  const acts = !isOpposed(check) || favouredSide(world, user, check) === actorOf(check);
  const helped = acts ? actorOf(check) : check.sides[1];
  // Against a big bad an invoke may not be worth what the count assumes.
  if (helped && soloWorth(world, check, helped, false) !== ASPECT_BONUS) return "";
  const count = acts ? invokesToSucceed(shifts, check.scale) : invokesToStop(shifts);
  if (count === 0) return "";
  if (acts) return say("Check.short", { count });
  return say("Defence.short", { count });
}

export const defendWith =
  ({ ref: card }: Check, { id: side }: Side) =>
  (traits: string[]): Command => ({ type: "check.defend", card, side, traits });

function defenceView(viewer: Viewer, check: Check, side: Side) {
  const { world, user } = viewer;
  const person = findPerson(world, side.who);
  if (!person || hasRolled(side) || !playsSide(world, user, check, side)) return undefined;
  const focused = world.rules.variants.focusedDefence;
  const focus = focused ? say("Check.focusOn", { name: sideName(actorOf(check)) }) : "";
  return {
    prompt: say("Check.defendWith", { name: side.name }),
    traits: cardTraitsView(viewer, person, {
      suggested: (choice) =>
        suitsDefence(world, choice, actorOf(check).traits) || isWidened(world, person.ref, choice, "defend"),
      command: defendWith(check, side),
    }),
    fullDefence: viewer.able({ type: "conflict.fullDefence", actor: person.ref, focus }),
    concede: check.action === "attack" && viewer.able({ type: "conflict.concede", actor: person.ref }),
  };
}

function decisionView(viewer: Viewer, check: Check, target: Target) {
  const { world, user } = viewer;
  const { ref: card } = check;
  const decides = mayResolve(world, user, check, target);
  const choices = choicesFor(world, check, target, say);
  const revision = revisionOf(world, check, target.side);
  const { buttons, others } = outcomeWaysView(viewer, `${card} ways ${target.side}`, decides ? choices : [], (choice) =>
    viewer.control({ type: "check.resolve", card, side: target.side, revision, choice }),
  );
  const names = choices[0]?.names && playsSide(world, user, check, actorOf(check));
  const trades = check.action === "attack" && tallyOf(check, target).outcome === "style";
  return {
    buttons,
    others,
    waiting:
      !decides &&
      say(check.irregular ? "Check.waitingGm" : "Check.waiting", { name: sideName(deciderOf(check, target)) }),
    naming: names && {
      key: `${card} name ${target.side}`,
      text: check.subject.text,
      resolves: decides,
      control: buttons[0]?.control ?? viewer.plain({ type: "check.subject", card, text: "" }),
    },
    trade: trades && { on: check.trade, control: viewer.control({ type: "check.trade", card, trade: !check.trade }) },
  };
}

function notesOf(check: Check, target: Target): string[] {
  const block = blockOn(check, target);
  const { weapon } = check;
  const armed = check.action === "attack" && weapon;
  return [
    block ? say("Block.standing", { name: block.name, text: block.text, total: block.total }) : "",
    armed ? pastReachNote(weapon, target.range) : "",
    isReached(check, target) ? "" : say("Refusal.notReached"),
    isRemoving(check, target) && target.obstacle?.kind === "block" ? say("Obstacle.harder", { count: REMOVAL }) : "",
    target.ruled ? say("Check.overruled") : "",
  ].filter(Boolean);
}

/** The actor against one opponent or number. */
export function targetView(viewer: Viewer, check: Check, target: Target, index: number) {
  const side = sideOf(check, target);
  const tally = tallyOf(check, target);
  const live = check.open && !target.result;
  const divided = check.targets.length > 1;
  const unopposed = check.action === "block";
  const reached = isReached(check, target);
  const blow = blowOf(check, target);
  const scaled = scaleOn(check, target);
  const actor = {
    ...columnView(viewer, check, actorOf(check), tally.total),
    scaled: scaled.actor > 0 && signed(scaled.actor),
  };
  // A divided total shows its parts once.
  const share = index > 0 ? { ...actor, baseLabel: "", dice: undefined, entries: [], number: false } : actor;
  return {
    key: `${check.ref} target ${target.side}`,
    columns: unopposed
      ? [share]
      : [
          share,
          { ...columnView(viewer, check, side, tally.against), scaled: scaled.target > 0 && signed(scaled.target) },
        ],
    split: live && divided && viewer.able({ type: "check.split", card: check.ref, side: side.id }),
    range: target.range && say(`Range.${target.range}`),
    notes: notesOf(check, target),
    sizing: live && blow && explainHit(viewer.world, blow, say),
    odds: live && oddsView(check),
    verdict: tally.ready &&
      isMeasured(check, target) &&
      (live || target.result) && {
        // Harm to a PC is no cause for green.
        outcome: side.pc && !actorOf(check).pc && tally.shifts > 0 ? "fail" : tally.outcome,
        text: verdictOf(viewer, check, target, tally),
        hint: live && hintOf(viewer, check, tally.shifts - shiftsForSuccess(check, target)),
      },
    defence: live && reached && !tally.ready && defenceView(viewer, check, side),
    awaited:
      live &&
      reached &&
      side.rolls &&
      !hasRolled(side) &&
      !playsSide(viewer.world, viewer.user, check, side) &&
      sideName(side),
    decision: live && tally.ready && decisionView(viewer, check, target),
    effects: effectsView(viewer, check, target.side),
    reopen: !live &&
      viewer.user.gm && {
        label: divided ? say("Check.reopenFor", { name: side.name }) : say("Check.reopen"),
        control: viewer.plain({ type: "check.reopen", card: check.ref, side: side.id }),
      },
  };
}
