import { documentAt, refOf } from "../../data/store.ts";
import { currentTargets } from "../../documents/targets.ts";
import {
  aspectsOn,
  type Card,
  castOf,
  controls,
  findCampaign,
  findPerson,
  isHidden,
  participants,
  type Person,
  type Ref,
  sceneInPlay,
  sharedThings,
  type Situation,
} from "../../rules/index.ts";
import { personAvatar, toneOf } from "../common/parts.ts";
import type { Viewer } from "../common/viewer.ts";
import type { Pen } from "./board-view.ts";
import { tableAspect } from "./table-aspect.ts";

/** Hiding and removing someone who was brought into the scene. */
export function guestView(viewer: Viewer, scene: Situation | undefined, actor: Ref) {
  const { world, user } = viewer;
  const guest = scene?.cast.find((each) => each.actor === actor);
  if (!user.gm || (!guest && [...world.party(), ...sharedThings(world)].includes(actor))) return undefined;
  const cast = { type: "scene.cast", situation: scene?.ref ?? "", actor } as const;
  const hidden = scene === sceneInPlay(world) ? isHidden(world, actor) : !!guest?.hidden;
  return {
    hidden,
    hide: viewer.plain({ ...cast, hidden: !hidden }),
    leave: viewer.plain({ ...cast, present: false }),
  };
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

/** What someone's index card and their place in a hand have in common. */
export function personHead(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  const { ref, name } = person;
  return {
    ref,
    name,
    hidden: user.gm && isHidden(world, ref),
    tone: toneOf(person),
    avatar: personAvatar(person),
    opens: documentAt(ref)?.testUserPermission(game.user, "LIMITED"),
    drop: controls(world, user, ref) && { to: ref, slot: "" },
  };
}

/** The cards of those who matter now: whoever is in the roll or targeted, and for the GM the party, ready to be compelled. */
export function peopleCards(viewer: Viewer, { scope }: Pen, card: Card | undefined, held: Ref | undefined) {
  const { world, user } = viewer;
  const rolling = card?.open && card.type === "check" ? participants(card) : [];
  const cast = new Set(castOf(world, rolling).map(({ ref }) => ref));
  return [...new Set([...rolling, ...currentTargets(), ...(user.gm ? world.party() : [])])].flatMap((ref) => {
    const person = ref !== held && cast.has(ref) && findPerson(world, ref);
    const aspects = person ? aspectsOn(world, ref) : [];
    if (!person || aspects.length === 0) return [];
    return { ...personHead(viewer, person), aspects: aspects.map((aspect) => tableAspect(viewer, aspect, scope)) };
  });
}

/** The GM's switch for a PC who sits this scene out. */
export function awayView(viewer: Viewer, { type, ref: actor }: Person) {
  const on = !!findCampaign(viewer.world)?.away.includes(actor);
  const control = viewer.user.gm && type === "character" && viewer.able({ type: "points.away", actor, away: !on });
  return control && { on, control };
}
