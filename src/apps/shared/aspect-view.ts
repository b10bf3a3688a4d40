import { say } from "../../data/words.ts";
import {
  controls,
  findPerson,
  holderName,
  holds,
  parentOf,
  teamOf,
  TEAMS,
  visibleCast,
  type Aspect,
} from "../../rules/index.ts";
import type { Viewer } from "./viewer.ts";

/** An aspect's free invokes as pips. The NPCs' have another shape, so colour is not the only sign. */
export function pipsView({ world, user }: Viewer, aspect: Aspect) {
  return aspect.invokes.map((holder) => ({
    team: teamOf(world, holder),
    label: say("Aspect.freeInvoke", { name: holderName(world, user, holder, say) }),
  }));
}

function menuView(viewer: Viewer, aspect: Aspect, editable: boolean) {
  const { world, user } = viewer;
  const { ref } = aspect;
  const takers = [...TEAMS, ...visibleCast(world, user).map((person) => person.ref)];
  const optionsBut = (holder: string) =>
    takers.filter((to) => to !== holder).map((to) => ({ label: holderName(world, user, to, say), patch: { to } }));
  const mark = (name: "hidden" | "problem" | "fleeting") => ({
    on: aspect[name],
    label: say(`Aspect.mark.${name}`),
    control: viewer.offer({ type: "aspect.mark", aspect: ref, mark: name, on: !aspect[name] }),
  });
  const onScene = world.get(parentOf(ref))?.type === "situation";
  const gains = findPerson(world, parentOf(ref)) ? [] : TEAMS;
  return {
    marks: [
      mark("hidden"),
      ...(onScene && world.rules.obviousAspects ? [mark("problem")] : []),
      ...(aspect.kind === "status" ? [mark("fleeting")] : []),
    ].filter(({ control }) => control),
    invokes: [...new Set(aspect.invokes)]
      .filter((holder) => holds(world, user, holder))
      .map((holder) => ({
        label: say("Aspect.heldBy", {
          name: holderName(world, user, holder, say),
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

/** One aspect, edited in place by whoever may. `scope` keeps its open menu apart from the same aspect's elsewhere. */
export function aspectView(viewer: Viewer, aspect: Aspect, scope: string, { inPlace = true } = {}) {
  const { world, user } = viewer;
  const { ref, name, kind, hidden, problem } = aspect;
  const editable = controls(world, user, parentOf(ref));
  const toggle =
    editable || aspect.invokes.some((holder) => holds(world, user, holder))
      ? viewer.toggle(`${ref} ${scope}`)
      : undefined;
  return {
    ref,
    name,
    hidden,
    problem,
    boost: kind === "boost",
    pips: pipsView(viewer, aspect),
    reword: editable && inPlace ? viewer.plain({ type: "aspect.reword", aspect: ref, text: "" }) : undefined,
    toggle,
    menu: toggle?.on ? menuView(viewer, aspect, editable) : undefined,
  };
}
