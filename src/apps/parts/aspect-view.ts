import { say } from "../../data/words.ts";
import {
  type Aspect,
  CAMPAIGN,
  cardsOf,
  castOf,
  controls,
  economyOf,
  find,
  findPerson,
  holderName,
  holds,
  isInPack,
  isMovable,
  isSecret,
  isShared,
  parentOf,
  type Person,
  sceneInPlay,
  teamOf,
  TEAMS,
  TILTS,
} from "../../rules/index.ts";
import { pickSwitch } from "../state/switches.ts";
import type { Viewer } from "../state/viewer.ts";
import { notesView } from "./notes-view.ts";
import { pinView } from "./pin-view.ts";
import { powerFieldsView, powersView } from "./scale-view.ts";

/** An aspect's free invokes as pips. The NPCs' have another shape, so colour is not the only sign. */
export function pipsView({ world }: Viewer, aspect: Aspect) {
  return aspect.invokes.map((holder) => ({
    team: teamOf(world, holder),
    label: say("Aspect.freeInvoke", { name: holderName(world, holder, say) }),
  }));
}

/** The control that compels someone with an aspect, if this viewer could. */
export function compelView(
  viewer: Viewer,
  aspect: Aspect,
  { ref: who, name }: Pick<Person, "ref" | "name">,
  check = "",
) {
  if (aspect.kind === "boost" || isInPack(aspect.ref)) return undefined;
  const control = viewer.control({ type: "compel.offer", who, aspect: aspect.ref, check });
  return (
    control && {
      control,
      label: say("Aspect.compel", { name }),
      full: say("Aspect.compelWith", { name, aspect: aspect.name }),
    }
  );
}

/** Where an aspect could be dragged, for those who use a keyboard. */
function placesView(viewer: Viewer, aspect: Aspect) {
  const { world, user } = viewer;
  const owner = parentOf(aspect.ref);
  const scene = find(world, owner, "situation") ?? sceneInPlay(world);
  const cards = scene
    ? cardsOf(world, scene).map(({ id, name }) => ({
        label: name,
        to: scene.ref,
        slot: id,
        here: aspect.slot === id,
      }))
    : [];
  const actors = [...castOf(world), { ref: CAMPAIGN, name: say("Table.game") }];
  const move = { type: "aspect.move", aspect: aspect.ref, to: "" } as const;
  const places = [...cards, ...actors.map(({ ref, name }) => ({ label: name, to: ref, slot: "", here: true }))]
    .filter(({ to, slot, here }) => !(here && to === owner) && (user.gm || viewer.able({ ...move, to, slot })))
    .map(({ label, to, slot }) => ({ label, patch: { to, slot } }));
  return places.length > 0 ? { control: viewer.plain(move), places } : undefined;
}

function menuView(viewer: Viewer, aspect: Aspect, editable: boolean) {
  const { world, user } = viewer;
  const { ref } = aspect;
  const takers = [...TEAMS, ...castOf(world).map((person) => person.ref)];
  const optionsBut = (holder: string) =>
    takers.filter((to) => to !== holder).map((to) => ({ label: holderName(world, to, say), patch: { to } }));
  const mark = (name: "hidden" | "problem" | "fleeting") => ({
    on: aspect[name],
    label: say(`Aspect.mark.${name}`),
    control: viewer.control({ type: "aspect.mark", aspect: ref, mark: name, on: !aspect[name] }),
  });
  const onScene = world.get(parentOf(ref))?.type === "situation";
  const owner = findPerson(world, parentOf(ref));
  const gains = owner ? [] : TEAMS;
  const inPlay = !onScene || sceneInPlay(world)?.ref === parentOf(ref);
  const compelled = owner && !isShared(world, owner) ? [owner] : inPlay ? castOf(world) : [];
  return {
    compels: compelled.flatMap((person) => compelView(viewer, aspect, person) ?? []),
    move: editable && isMovable(world, aspect) ? placesView(viewer, aspect) : undefined,
    notes: notesView(viewer, aspect, editable),
    opens: editable,
    show: !isSecret(world, aspect),
    pin: pinView(viewer, ref),
    powers: powerFieldsView(viewer, aspect),
    tilts: (user.gm && onScene && economyOf(world).framing ? TILTS : []).map((tilt) => ({
      on: aspect.tilt === tilt,
      label: say(`Aspect.tilt.${tilt}`),
      control: viewer.plain({ type: "aspect.tilt", aspect: ref, tilt }),
    })),
    marks: [
      mark("hidden"),
      ...(onScene && world.rules.obviousAspects ? [mark("problem")] : []),
      ...(aspect.kind === "status" ? [mark("fleeting")] : []),
    ].filter(({ control }) => control),
    invokes: [...new Set(aspect.invokes)]
      .filter((holder) => holds(world, user, holder))
      .map((holder) => ({
        label: say("Aspect.heldBy", {
          name: holderName(world, holder, say),
          count: aspect.invokes.filter((each) => each === holder).length,
        }),
        hand: viewer.plain({ type: "aspect.invokes", aspect: ref, from: holder }),
        takers: optionsBut(holder),
      })),
    gains: user.gm
      ? gains.map((to) => ({
          name: say(`Team.${to}`),
          control: viewer.plain({ type: "aspect.invokes", aspect: ref, to }),
        }))
      : [],
    grant: user.gm
      ? { control: viewer.plain({ type: "aspect.invokes", aspect: ref }), takers: optionsBut("") }
      : undefined,
    remove: editable ? viewer.plain({ type: "aspect.remove", aspect: ref }) : undefined,
  };
}

/** One aspect. Unless it is edited `inPlace`, its text opens its menu. Each `scope` has one menu open at a time. */
export function aspectView(viewer: Viewer, aspect: Aspect, scope: string, { inPlace = true } = {}) {
  const { world, user } = viewer;
  const { ref, name, kind, hidden, problem } = aspect;
  const editable = controls(world, user, parentOf(ref));
  const toggle = pickSwitch(`${scope} aspect menu`, ref);
  return {
    ref,
    name,
    hidden,
    problem,
    opposition:
      aspect.opposition > 0 && say("Stunt.opposes", { count: viewer.world.rules.ladder.zero + aspect.opposition }),
    boost: kind === "boost",
    gmNote: aspect.gmNote,
    noted: !!(aspect.description || aspect.gmNote),
    tilt: user.gm &&
      aspect.tilt !== "neutral" &&
      economyOf(world).framing && { up: aspect.tilt === "beneficial", label: say(`Aspect.tilt.${aspect.tilt}`) },
    pips: pipsView(viewer, aspect),
    powers: powersView(viewer, aspect),
    floats: !inPlace,
    reword: editable ? viewer.plain({ type: "aspect.reword", aspect: ref, text: "" }) : undefined,
    toggle,
    menu: toggle.on ? menuView(viewer, aspect, editable) : undefined,
  };
}
