import { say } from "../../data/words.ts";
import {
  type Aspect,
  boxesOf,
  castOf,
  controls,
  idOf,
  kindOfTrack,
  parentOf,
  type Person,
  slotsFor,
  specOf,
  type Track,
  tracksOf,
  type Wound,
  woundsOf,
} from "../../rules/index.ts";
import { aspectView } from "./aspect-view.ts";
import type { Viewer } from "./viewer.ts";

export function trackView(viewer: Viewer, track: Track) {
  const editable = controls(viewer.world, viewer.user, parentOf(track.ref));
  const boxes = boxesOf(viewer.world, track);
  const valued = boxes.some(({ value }) => value > 1);
  return {
    ref: track.ref,
    name: kindOfTrack(track)?.absorbs === "lastResort" ? say("Harm.extremeSpent", { name: track.name }) : track.name,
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

/** How long a consequence still lasts, or who could treat it: a player's own character, or for the GM anyone. */
function recoveryView(viewer: Viewer, person: Person, { aspect, period, left }: Wound) {
  const { world, user } = viewer;
  if (left !== null) return { healing: say(`Harm.clears.${period}${left > 1 ? "Next" : ""}`) };
  const healers = castOf(world, [person.ref]).filter(({ ref }) => controls(world, user, ref));
  const [first] = healers;
  return {
    treat: first && {
      label: say("Harm.treatOf", { name: aspect.name }),
      control: viewer.plain({ type: "harm.treat", aspect: aspect.ref, actor: first.ref }),
      choices: healers.length > 1 && healers.map(({ ref: actor, name: label }) => ({ label, patch: { actor } })),
    },
  };
}

/** Someone's stress and consequences. */
export function harmView(
  viewer: Viewer,
  person: Person,
  scope: string,
  draw: (viewer: Viewer, aspect: Aspect, scope: string) => object = aspectView,
) {
  const { world, user } = viewer;
  const editable = controls(world, user, person.ref);
  const wounds = woundsOf(world, person);
  const slots = slotsFor(world, person.ref).map((slot) => {
    const wound = wounds.find((each) => each.slot.ref === slot.ref);
    const condition = kindOfTrack(slot)?.namesAspect;
    const text = condition ? slot.name : "";
    const add = { type: "aspect.add", to: person.ref, kind: "consequence", slot: idOf(slot.ref), text } as const;

    return {
      ref: slot.ref,
      label: say("Harm.slot", { name: slot.name, count: specOf(world, slot).shifts }),
      condition: condition && !wound,
      aspect: wound ? draw(viewer, wound.aspect, scope) : undefined,
      add: editable && !wound ? viewer.plain(add) : undefined,
      ...(wound && recoveryView(viewer, person, wound)),
    };
  });
  const spent = tracksOf(world, person.ref, "lastResort").filter(({ marked }) => marked.length > 0);
  return {
    tracks: [...tracksOf(world, person.ref, "boxes", "never"), ...spent]
      .map((track) => trackView(viewer, track))
      .filter(({ boxes }) => boxes.length > 0),
    slots,
    takenOut: person.takenOut,
    revive:
      person.takenOut && editable
        ? viewer.plain({ type: "harm.takenOut", actor: person.ref, takenOut: false })
        : undefined,
  };
}
