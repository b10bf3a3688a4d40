import { say } from "../../data/words.ts";
import {
  aspectsOn,
  childrenOf,
  controls,
  extrasOf,
  idOf,
  nameOf,
  seesAspect,
  tracksOf,
  type Aspect,
  type Person,
} from "../../rules/index.ts";
import { aspectView } from "../shared/aspect-view.ts";
import { gearFacts, gearView } from "../shared/gear-view.ts";
import { harmView } from "../shared/harm-view.ts";
import { avatarView, pointsView, traitsView } from "../shared/parts.ts";
import type { Viewer } from "../shared/viewer.ts";

const SCOPE = "sheet";

/** A character's own aspects, with a field for each of the rules' slots that is empty, and those gained in play. */
function aspectsView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  const all = aspectsOn(world, person.ref).filter((aspect) => seesAspect(user, aspect));
  const slots = person.type === "character" ? world.rules.aspects : [];
  const harmSlots = new Set(
    world.rules.outcomes === "four" ? tracksOf(world, person.ref, "consequence").map(({ ref }) => idOf(ref)) : [],
  );
  const inSlot = (key: string): Aspect | undefined => all.find(({ kind, slot }) => kind === "aspect" && slot === key);
  const slotted = new Set(slots.map(({ key }) => inSlot(key)));
  const add = (fields: { slot?: string; kind?: "status" }) =>
    controls(world, user, person.ref) && viewer.plain({ type: "aspect.add", to: person.ref, text: "", ...fields });
  const view = (aspect: Aspect) => aspectView(viewer, aspect, SCOPE);
  return {
    slots: slots.map((slot) => {
      const aspect = inSlot(slot.key);
      return {
        ref: `${person.ref} ${slot.key}`,
        label: nameOf(slot, say),
        aspect: aspect && view(aspect),
        add: !aspect && add({ slot: slot.key }),
      };
    }),
    others: all.filter((aspect) => aspect.kind === "aspect" && !slotted.has(aspect)).map(view),
    add: add({}),
    // A consequence whose slot is gone is listed here, so that it can still be seen and cleared.
    status: all.filter(({ kind, slot }) => kind !== "aspect" && !harmSlots.has(slot)).map(view),
    addStatus: add({ kind: "status" }),
  };
}

export const identityView = (person: Person) => ({
  ref: person.ref,
  name: person.name,
  img: person.img,
  avatar: avatarView(person.name, person.img, person.type === "character" ? 0 : 1),
  pronouns: person.type === "character" ? person.pronouns : "",
});

export function playView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  const { ref } = person;
  const owned = controls(world, user, ref);
  return {
    points: person.type === "character" && pointsView(viewer, person, true),
    subtitle:
      person.type === "character"
        ? [person.pronouns, world.rules.economy === "refresh" ? say("Sheet.refreshOf", { count: person.refresh }) : ""]
            .filter(Boolean)
            .join(" · ")
        : say(person.members > 1 ? "Sheet.mobOf" : "Sheet.npc", { count: person.members }),
    aspects: aspectsView(viewer, person),
    harm: harmView(viewer, person, SCOPE),
    traits: traitsView(viewer, person, { command: (traits) => ({ type: "check.start", actor: ref, traits }) }),
    rollHint: owned && say(world.rules.rollAtOnce ? "Sheet.rollHint" : "Sheet.prepareHint"),
    stunts: childrenOf(world, ref, "stunt"),
    extras: extrasOf(world, ref)
      .filter(({ gear }) => !gear || !owned)
      .map((extra) => ({ ...extra, facts: gearFacts(extra) })),
    gear: gearView(viewer, person),
  };
}

export function editView(viewer: Viewer, person: Person) {
  const { world } = viewer;
  const { ref } = person;
  const traits = childrenOf(world, ref, "trait");
  const lists = world.rules.traits.map((list) => ({
    name: nameOf(list, say),
    traits: traits.filter((trait) => trait.list === list.key),
  }));
  const listed = new Set(lists.flatMap((list) => list.traits));
  return {
    character: person.type === "character" && person,
    npc: person.type === "npc" && person,
    lists: lists.filter((list) => list.traits.length > 0),
    otherTraits: traits.filter((trait) => !listed.has(trait)),
    groups: (["track", "stunt", "extra"] as const).map((type) => ({
      type,
      title: say(`Sheet.group.${type}`),
      add: say(`Sheet.add.${type}`),
      items: childrenOf(world, ref, type),
    })),
  };
}
