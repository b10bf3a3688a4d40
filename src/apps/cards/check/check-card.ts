import { say } from "../../../data/words.ts";
import {
  actorOf,
  type Check,
  circumstanceKey,
  circumstanceOf,
  controls,
  favouredSide,
  hasRolled,
  isOpposed,
  obviousOpen,
  oddsFor,
  OUTCOMES,
  participants,
  playsSide,
  SCALES,
  visibleCast,
} from "../../../rules/index.ts";
import { joined } from "../../common/parts.ts";
import type { Viewer } from "../../common/viewer.ts";
import { effectsView, invokeView, sideAvatar, sideName, traitsName } from "../roll-view.ts";
import { aftermathView } from "./aftermath-view.ts";
import { actionView, adjustView } from "./setup-view.ts";
import { targetView } from "./target-view.ts";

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

const MOST_HELPERS = 8;

/** Who this viewer could help with. The GM's NPCs are offered only under "Adjust". */
function helpersView(viewer: Viewer, check: Check, adjusting: boolean) {
  const { world, user } = viewer;
  if (!SCALES[check.scale].graded || (user.gm && !adjusting)) return [];
  const present = [...participants(check), ...check.entries.map(({ source }) => source)];
  const { pc } = actorOf(check);
  const able = visibleCast(world, user).filter(
    ({ ref, type, takenOut }) =>
      !takenOut && !present.includes(ref) && controls(world, user, ref) && (type === "character") === pc,
  );
  return able.slice(0, MOST_HELPERS).map(({ ref: actor, name }) => {
    const assist = { type: "conflict.assist", card: check.ref, actor } as const;
    const keeps = world.rules.helpers.costsAction && check.combatant;
    return { name, control: viewer.control(assist), keep: keeps && viewer.able({ ...assist, keepAction: true }) };
  });
}

function openView(viewer: Viewer, check: Check) {
  const { world, user } = viewer;
  const { ref: card } = check;
  const actor = actorOf(check);
  const plays = playsSide(world, user, check, actor);
  const unsettled = !check.targets.some(({ result }) => result);
  const adjust = viewer.toggle(`${card} adjust`);
  const holding = check.holds.some((hold) => hold.user === user.id);
  const earned = circumstanceKey(circumstanceOf(world, check));
  return {
    action: plays && unsettled && actionView(viewer, check),
    odds: oddsView(check),
    roll: !hasRolled(actor) && viewer.control({ type: "check.roll", card }),
    awaited: !hasRolled(actor) && !plays && sideName(viewer, actor),
    circumstance: earned && say(`Circumstance.${earned}`),
    invoke: invokeView(viewer, check, {
      sides: check.sides.filter((side) => !side.settled && (side === actor || check.action !== "block")),
      favoured: favouredSide(world, user, check),
      obvious: (side, aspect) =>
        obviousOpen(world, check, side) && playsSide(world, user, check, side)
          ? { type: "check.obvious", card, side: side.id, ...aspect }
          : undefined,
    }),
    helpers: unsettled && helpersView(viewer, check, adjust.on),
    hold: { on: holding, control: viewer.plain({ type: "check.hold", card, hold: !holding }) },
    holds: check.holds.length > 0 && say("Check.held", { names: check.holds.map(({ name }) => name).join(", ") }),
    adjustToggle: plays && adjust,
    adjust: plays && adjust.on && adjustView(viewer, check),
  };
}

function closedView(viewer: Viewer, check: Check) {
  const resolved = check.targets.some(({ result }) => result);
  const narrates = resolved && playsSide(viewer.world, viewer.user, check, actorOf(check));
  return {
    void: !resolved,
    effects: effectsView(viewer, check, ""),
    narration: check.narration,
    narrate: narrates && viewer.plain({ type: "check.narrate", card: check.ref, text: "" }),
  };
}

export function view(viewer: Viewer, check: Check) {
  const actor = actorOf(check);
  const opponents = check.sides.slice(1).map((side) => sideName(viewer, side));
  const action = SCALES[check.scale].graded ? say(`Action.${check.action}`) : "";
  const weapon = check.action === "attack" && !actor.hidden ? check.weapon?.name : "";
  return {
    avatar: sideAvatar(viewer, actor),
    name: sideName(viewer, actor),
    against: isOpposed(check) && say("Check.against", { names: opponents.join(", ") }),
    subtitle: joined(traitsName(viewer, actor), action, weapon),
    irregular: check.irregular && say(`Check.${check.irregular}`),
    targets: check.targets.map((target, index) => targetView(viewer, check, target, index)),
    aftermath: aftermathView(viewer, check),
    live: check.open && openView(viewer, check),
    closed: !check.open && closedView(viewer, check),
  };
}
