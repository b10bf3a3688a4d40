import { say } from "../../../data/words.ts";
import {
  ACTIONS,
  actionsFor,
  actorOf,
  aspectsInPlay,
  blockWeapons,
  castOf,
  type Check,
  findPerson,
  isOpposed,
  needSide,
  participants,
  readyWeapons,
  SCALES,
  SUBJECT_MODES,
  SUBJECT_PLACES,
  takesOpponent,
  zonesOf,
} from "../../../rules/index.ts";
import { signed } from "../../base/words.ts";
import { weaponLabel } from "../../parts/gear-view.ts";
import { optionsView } from "../../parts/options-view.ts";
import type { Viewer } from "../../state/viewer.ts";
import { sideName } from "../rolls/side-view.ts";
import { cardTraitsView } from "../rolls/traits-view.ts";

function subjectView(viewer: Viewer, check: Check) {
  const { world } = viewer;
  const { mode, on, aspect } = check.subject;
  const inPlay = aspectsInPlay(world, participants(check));
  const choices = mode === "discover" ? inPlay.filter(({ hidden }) => hidden) : mode === "new" ? [] : inPlay;
  const places = SUBJECT_PLACES.filter(
    (place) => place === "scene" || (place === "self" ? actorOf(check).who : isOpposed(check)),
  );
  return {
    control: viewer.plain({ type: "check.subject", card: check.ref }),
    modes: optionsView(SUBJECT_MODES, mode, (each) => ({ label: say(`Subject.${each}`), patch: { mode: each } })),
    places:
      mode === "new" && optionsView(places, on, (each) => ({ label: say(`Subject.on.${each}`), patch: { on: each } })),
    which: !choices.some(({ ref }) => ref === aspect) && say("Subject.which"),
    aspects:
      choices.length > 0 &&
      optionsView(
        choices,
        choices.find(({ ref }) => ref === aspect),
        ({ ref, name }) => ({ label: name, patch: { aspect: ref } }),
      ),
  };
}

function blockView(viewer: Viewer, check: Check) {
  const { against, guards } = check.blocking;
  const people = [{ ref: "", name: say("Block.anyone") }, ...castOf(viewer.world)];
  return {
    key: `${check.ref} block`,
    control: viewer.plain({ type: "conflict.blocking", card: check.ref }),
    name: viewer.plain({ type: "check.subject", card: check.ref, text: "" }),
    text: check.subject.text,
    actions: optionsView(ACTIONS.filter(takesOpponent), against, (each) => ({
      label: say(`Block.against.${each}`),
      patch: { against: each },
    })),
    guards: optionsView(
      people,
      people.find(({ ref }) => ref === guards),
      ({ ref, name }) => ({
        label: ref ? say("Block.guards", { name }) : name,
        patch: { guards: ref },
      }),
    ),
  };
}

function weaponsView(viewer: Viewer, check: Check) {
  const ready = readyWeapons(viewer.world, actorOf(check).who);
  const blocks = blockWeapons(viewer.world);
  if (ready.length + blocks.length === 0 && !check.weapon) return undefined;
  const all = [
    ...ready.map(({ ref, name, weapon }) => ({ ref, name: weaponLabel(name, weapon ?? 0) })),
    ...blocks.map(({ ref, name, rating }) => ({ ref, name: say("Obstacle.into", { name, bonus: signed(rating) }) })),
    { ref: "", name: say("Check.unarmed") },
  ];
  return all.map(({ ref: weapon, name }) => ({
    name,
    on: weapon === (check.weapon?.ref ?? ""),
    control: viewer.plain({ type: "check.weapon", card: check.ref, weapon }),
  }));
}

/** The actor's choices about the action. */
export function actionView(viewer: Viewer, check: Check) {
  const { action, ref: card } = check;
  const actions = actionsFor(viewer.world, actorOf(check).who);
  return {
    actions:
      actions.length > 1 &&
      actions.map((each) => ({
        name: say(`Action.${each}`),
        on: each === action,
        control: viewer.plain({ type: "check.action", card, action: each }),
      })),
    subject: action === "advantage" && subjectView(viewer, check),
    weapons: action === "attack" && weaponsView(viewer, check),
    removals: check.targets.flatMap(({ side, obstacle }) => {
      const control = obstacle && viewer.control({ type: "check.removal", card, side, on: !obstacle.removes });
      const label = say(obstacle?.kind === "hazard" ? "Obstacle.disable" : "Obstacle.remove", {
        name: sideName(needSide(check, side)),
      });
      return control ? { label, on: obstacle.removes, control } : [];
    }),
    block: action === "block" && blockView(viewer, check),
    zones:
      action === "sprint" &&
      zonesOf(viewer.world).map(({ id: zone, name }) => ({
        name,
        on: zone === check.zone,
        control: viewer.plain({ type: "conflict.sprintTo", card, zone }),
      })),
  };
}

const MOST_OPPONENTS = 30;

/** The less usual changes, behind "Adjust". */
export function adjustView(viewer: Viewer, check: Check) {
  const { world, user } = viewer;
  const { ref: card } = check;
  const actor = actorOf(check);
  const person = findPerson(world, actor.who);
  const present = participants(check);
  const cast = takesOpponent(check.action) ? castOf(world, present).filter(({ ref }) => ref !== actor.who) : [];
  const outcomes = SCALES[check.scale].steps.map(([outcome]) => outcome);
  const open = check.targets.filter(({ result }) => !result);
  return {
    opponents: cast.slice(0, MOST_OPPONENTS).map(({ ref: opponent, name }) => ({
      name,
      on: present.includes(opponent),
      control: viewer.control({ type: "check.opponent", card, opponent, on: !present.includes(opponent) }),
    })),
    zone: check.action === "attack" && !check.undivided && viewer.able({ type: "check.zone", card }),
    undivided: user.gm &&
      check.targets.length > 1 && {
        on: check.undivided,
        control: viewer.control({ type: "check.undivided", card, on: !check.undivided }),
      },
    traits:
      person &&
      world.rules.traits.length > 0 &&
      cardTraitsView(viewer, person, {
        command: (traits) => ({ type: "check.traits", card, side: actor.id, traits }),
      }),
    modifiers:
      user.gm &&
      check.sides
        .filter(({ settled }) => !settled)
        .map((side) => ({
          name: sideName(side),
          less: viewer.plain({ type: "check.modifier", card, side: side.id, value: -1 }),
          more: viewer.plain({ type: "check.modifier", card, side: side.id, value: 1 }),
        })),
    blocks:
      user.gm &&
      check.blocks.map((block) => {
        const on = block.on && block.against === check.action;
        const label = say("Block.standing", { name: block.name, text: block.text, total: block.total });
        return { label, on, control: viewer.plain({ type: "conflict.applyBlock", card, by: block.by, on: !on }) };
      }),
    rulings:
      user.gm &&
      open.map(({ side, ruled }) => ({
        name: open.length > 1 ? check.sides.find(({ id }) => id === side)?.name : "",
        outcomes: outcomes.map((outcome) => ({
          name: say(`Outcome.${outcome}`),
          on: ruled === outcome,
          control: viewer.plain({ type: "check.overrule", card, side, outcome: ruled === outcome ? "" : outcome }),
        })),
      })),
    cancel: viewer.control({ type: "check.cancel", card }),
  };
}
