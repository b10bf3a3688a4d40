import { say } from "../../data/words.ts";
import {
  boxesOf,
  consequenceIn,
  controls,
  idOf,
  parentOf,
  seesAspect,
  tracksOf,
  type Person,
  type Track,
} from "../../rules/index.ts";
import { aspectView } from "./aspect-view.ts";
import type { Viewer } from "./viewer.ts";

export function trackView(viewer: Viewer, track: Track) {
  const editable = controls(viewer.world, viewer.user, parentOf(track.ref));
  const boxes = boxesOf(viewer.world, track);
  const valued = boxes.some(({ value }) => value > 1);
  return {
    ref: track.ref,
    name: track.name,
    boxes: boxes.map(({ index, value, marked }) => ({
      marked,
      value: valued ? value : "",
      label: say("Harm.box", { track: track.name, number: index + 1 }),
      control: editable
        ? viewer.plain({ type: "track.mark", track: track.ref, boxes: [index], marked: !marked })
        : undefined,
    })),
  };
}

/** Someone's stress and consequences. */
export function harmView(viewer: Viewer, person: Person, scope: string) {
  const { world, user } = viewer;
  const editable = controls(world, user, person.ref);
  const harmful = world.rules.outcomes === "four";
  const slots = (harmful ? tracksOf(world, person.ref, "consequence") : []).map((slot) => {
    const aspect = consequenceIn(world, slot);
    const add = { type: "aspect.add", to: person.ref, kind: "consequence", slot: idOf(slot.ref), text: "" } as const;
    return {
      ref: slot.ref,
      label: say("Harm.slot", { name: slot.name, count: slot.shifts }),
      aspect: aspect && seesAspect(user, aspect) ? aspectView(viewer, aspect, scope) : undefined,
      add: editable && !aspect ? viewer.plain(add) : undefined,
    };
  });
  const stress = world.rules.stress === "none" ? [] : tracksOf(world, person.ref, "stress");
  return {
    tracks: [...stress, ...tracksOf(world, person.ref, "countdown")].map((track) => trackView(viewer, track)),
    slots,
    takenOut: person.takenOut,
    revive:
      person.takenOut && editable
        ? viewer.plain({ type: "harm.takenOut", actor: person.ref, takenOut: false })
        : undefined,
  };
}
