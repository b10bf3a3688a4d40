import { documentAt, refOf } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import {
  type Aspect,
  aspectsOn,
  castOf,
  controls,
  findCampaign,
  hidingOf,
  isHidden,
  type Person,
  type Ref,
  sceneInPlay,
  type Situation,
} from "../../rules/index.ts";
import { compelView } from "../common/aspect-view.ts";
import { harmView } from "../common/harm-view.ts";
import { personAvatar, pointsView, traitsView } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import { type Pen, tableAspect } from "./board-view.ts";
import { type Panels, panelsView } from "./panels.ts";

/** Hiding and removing someone who was brought into the scene. */
export function guestView(viewer: Viewer, scene: Situation | undefined, actor: Ref) {
  const { world, user } = viewer;
  const guest = scene?.cast.find((each) => each.actor === actor);
  if (!user.gm || (!guest && world.party().includes(actor))) return undefined;
  const cast = { type: "scene.cast", situation: scene?.ref ?? "", actor } as const;
  const hidden = scene === sceneInPlay(world) ? isHidden(world, actor) : !!guest?.hidden;
  return {
    hidden,
    hide: viewer.plain({ ...cast, hidden: !hidden }),
    leave: viewer.plain({ ...cast, present: false }),
  };
}

/** The GM's switch for a PC who sits this scene out. */
function awayView(viewer: Viewer, actor: Ref) {
  const on = !!findCampaign(viewer.world)?.away.includes(actor);
  const control = viewer.user.gm && viewer.able({ type: "points.away", actor, away: !on });
  return control && { on, control };
}
/** In a world with more actors than this, the drop-down is made only when it is asked for. */
const FEW_ACTORS = 60;

/** A drop-down of everyone who could be brought in, for those who do not drag. */
export function inviteView(viewer: Viewer, situation: Ref, present: readonly Ref[], { hidden, scope }: Pen) {
  const asked = viewer.toggle(`${scope} invite`);
  if (viewer.user.gm && game.actors.size > FEW_ACTORS && !asked.on) return { asked };
  const people = viewer.user.gm
    ? game.actors.filter((actor) => actor.isOfType("npc") || actor.isOfType("character"))
    : [];
  const choices = people
    .filter((actor) => actor.visible && !present.includes(refOf(actor)))
    .map((actor) => ({ label: actor.name, patch: { actor: refOf(actor) } }))
    .toSorted((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  return (
    choices.length > 0 && {
      control: viewer.plain({ type: "scene.cast", situation, actor: "", ...(hidden && { hidden }) }),
      choices,
    }
  );
}

const checkWith = (actor: Ref) => (traits: string[]) => ({ type: "check.start", actor, traits }) as const;

/** With no traits to choose from, one click starts the check. */
function rollView(viewer: Viewer, { ref }: Person, rollers: Panels) {
  if (viewer.world.rules.traits.length > 0) return { toggle: rollers.switchOf(ref) };
  return { control: viewer.plain(checkWith(ref)([])) };
}

function personView(viewer: Viewer, person: Person, unseen: boolean, { scope, hidden }: Pen, rollers: Panels) {
  const { world, user } = viewer;
  const { ref, name } = person;
  const mine = controls(world, user, ref);
  const aspects = aspectsOn(world, ref);
  const view = (aspect: Aspect) => ({
    ...tableAspect(viewer, aspect, scope),
    compel: compelView(viewer, aspect, person),
  });
  const harm = harmView(viewer, person, scope);
  return {
    ref,
    name,
    unseen,
    tone: person.type === "character" ? 0 : 1,
    avatar: personAvatar(person),
    opens: documentAt(ref)?.testUserPermission(game.user, "LIMITED"),
    drop: mine && { to: ref, slot: "" },
    points: person.type === "character" && pointsView(viewer, person, true),
    away: person.type === "character" && awayView(viewer, ref),
    guest: guestView(viewer, sceneInPlay(world), ref),
    aspects: aspects.filter(({ kind }) => kind === "aspect").map(view),
    status: aspects.filter(({ kind }) => kind === "status" || kind === "boost").map(view),
    add: mine && {
      key: `add ${ref}`,
      control: viewer.plain({ type: "aspect.add", to: ref, kind: "status", hidden, text: "" }),
      hint: hidden ? say("Table.add.hidden", { hint: say("Table.add.status") }) : say("Table.add.status"),
    },
    harm: { ...harm, slots: harm.slots.filter(({ aspect }) => aspect) },
    roll: mine && rollView(viewer, person, rollers),
  };
}

/** Everyone in the scene, the viewer's own character first. */
export function castView(viewer: Viewer, pen: Pen) {
  const { world, user } = viewer;
  const hiding = hidingOf(world);
  const cast = castOf(world).toSorted((a, b) => Number(b.ref === user.character) - Number(a.ref === user.character));
  const rollers = panelsView(viewer, `${pen.scope} roller`, ["check.start"]);
  const roller = cast.find(({ ref }) => ref === rollers.open && controls(world, user, ref));
  return {
    people: cast.map((person) => personView(viewer, person, !!hiding(person.ref), pen, rollers)),
    roller: roller && {
      name: roller.name,
      avatar: personAvatar(roller),
      close: rollers.switchOf(roller.ref),
      traits: traitsView(viewer, roller, { command: checkWith(roller.ref), narrow: true }),
    },
    invite: inviteView(
      viewer,
      "",
      cast.map(({ ref }) => ref),
      pen,
    ),
  };
}
