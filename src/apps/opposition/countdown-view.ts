import { say } from "../../data/words.ts";
import { CAMPAIGN, isHiddenTrack, parentOf, sceneInPlay, type Track } from "../../rules/index.ts";
import { trackView } from "../parts/harm-view.ts";
import { pinView } from "../parts/pin-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { meaningOf, planView } from "./countdown-plan-view.ts";

export function countdownView(viewer: Viewer, track: Track, scope: string) {
  const { world, user } = viewer;
  const hidden = isHiddenTrack(world, track);
  const lasting = parentOf(track.ref) === CAMPAIGN;
  const set = { type: "countdown.set", track: track.ref } as const;
  const toggle = user.gm ? viewer.toggle(`${scope} ${track.ref}`) : undefined;
  const relocatable = lasting || parentOf(track.ref) === sceneInPlay(world)?.ref;
  const last = viewer.plain({ type: "countdown.lasting", track: track.ref, lasting: !lasting });
  return {
    ...trackView(viewer, track),
    hidden,
    lasting,
    full: track.marked.length >= track.boxes,
    meaning: meaningOf(viewer, track),
    rename: viewer.gm(set),
    toggle,
    menu: toggle?.on && {
      length: track.boxes,
      plan: planView(viewer, track),
      marks: [
        { on: hidden, label: say("Aspect.mark.hidden"), control: viewer.plain({ ...set, hidden: !hidden }) },
        ...(relocatable ? [{ on: lasting, label: say("Table.lasting"), control: last }] : []),
      ],
      pin: pinView(viewer, track.ref),
      remove: viewer.plain({ type: "countdown.remove", track: track.ref }),
    },
  };
}
