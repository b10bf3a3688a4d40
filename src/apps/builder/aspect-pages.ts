import { picture, PICTURES } from "../../data/pictures.ts";
import { say } from "../../data/words.ts";
import {
  aspectInSlot,
  aspectSlots,
  aspectsOn,
  CAMPAIGN,
  guestsOf,
  hostOf,
  isIssue,
  partyPcs,
  type Pc,
  phaseOf,
} from "../../rules/index.ts";
import { avatarView, personAvatar } from "../parts/avatar-view.ts";
import type { Viewer } from "../state/viewer.ts";

const FACES_SHOWN = 23;

/** The field of one of a character's places for an aspect. */
const slotField = (viewer: Viewer, pc: Pc, slot: string, label: string) => ({
  key: `${pc.ref} aspect ${slot}`,
  label,
  written: aspectInSlot(viewer.world, pc, slot)?.name ?? "",
  control: viewer.plain({ type: "pc.aspect", actor: pc.ref, slot, text: "" }),
  isAspect: true,
  saves: true,
});

export function conceptPage(viewer: Viewer, pc: Pc) {
  const { world } = viewer;
  const slots = aspectSlots(world.rules, say).filter(({ phase }) => phase === undefined);
  const issues = aspectsOn(world, CAMPAIGN)
    .filter(isIssue)
    .map(({ name }) => name);
  const taken = new Set(partyPcs(world).flatMap(({ ref, img }) => (ref === pc.ref ? [] : img)));
  return {
    aspects: slots.map(({ key, name }, index) => {
      const role = (["concept", "trouble"] as const)[index];
      return {
        ...slotField(viewer, pc, key, name || say("Builder.blank.aspect")),
        prompt: role && say(`Builder.prompt.${role}`),
        examples: role && say(`Builder.examples.${role}`),
      };
    }),
    issues: issues.length > 0 && issues.join(" · "),
    faces: PICTURES.faces.slice(0, FACES_SHOWN).map((name) => {
      const img = picture("faces", name);
      return {
        img,
        name: say(`Picture.${name}`),
        on: img === pc.img,
        taken: taken.has(img),
        avatar: avatarView("", img, 0),
      };
    }),
  };
}

const toldBy = (pc: Pc, phase: number) => ({ name: pc.name, avatar: personAvatar(pc), text: phaseOf(pc, phase).text });

function phaseView(viewer: Viewer, pc: Pc, phase: number, slot: { key: string; name: string }) {
  const { world } = viewer;
  const host = hostOf(world, pc, phase);
  const own = phase === 0;
  // Alone, or as a pair in the third phase, there is nobody's story to be passed.
  const waits = !own && !host && partyPcs(world).length > phase;
  const guests = own || host ? guestsOf(world, host ?? pc).filter((each) => own || each.phase < phase) : [];
  const words = { name: host?.name ?? "", count: phase + 1 };
  const role = own ? "own" : host ? "guest" : waits ? "waiting" : "alone";
  return {
    key: `phase ${phase}`,
    number: phase + 1,
    title: say(`Builder.phase.${role}`, words),
    prompt: say(`Builder.prompt.${role}`),
    told: [
      ...(host ? [toldBy(host, 0)] : []),
      ...guests.map(({ guest, phase: theirs }) => toldBy(guest, theirs)),
    ].filter(({ text }) => text),
    own,
    story: (own || host) && {
      key: `${pc.ref} story ${phase}`,
      label: say(own ? "Builder.adventure" : "Builder.part", words),
      written: phaseOf(pc, phase).text,
      control: viewer.plain({ type: "phase.write", actor: pc.ref, phase, text: "" }),
      saves: true,
    },
    aspect: slotField(viewer, pc, slot.key, slot.name || say("Builder.phaseAspect", words)),
    pass: waits && (phase === 1 || !!hostOf(world, pc, 1)) && viewer.control({ type: "phase.pass", actor: pc.ref }),
  };
}

export const storyPage = (viewer: Viewer, pc: Pc) => ({
  phases: aspectSlots(viewer.world.rules, say).flatMap((slot) =>
    slot.phase === undefined ? [] : phaseView(viewer, pc, slot.phase, slot),
  ),
});
