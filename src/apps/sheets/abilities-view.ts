import { explain, say } from "../../data/words.ts";
import {
  commandForStunt,
  controls,
  type Extra,
  extrasOf,
  find,
  grantedItems,
  handleOf,
  type Item,
  itemRef,
  lackedBy,
  nameOf,
  parentOf,
  type Person,
  type Stunt,
  stuntProblem,
  stuntsOf,
  tracksOf,
  traitsOf,
  usesLeft,
  type World,
} from "../../rules/index.ts";
import { gearFacts, gearView } from "../common/gear-view.ts";
import { joined } from "../common/parts.ts";
import { presetName, stuntFacts } from "../common/stunt-view.ts";
import type { Viewer } from "../common/viewer.ts";

/** Names the extra that an item comes from, if there is one. */
export function sourceOf(world: World, { ref, grantedBy }: Item): string {
  const extra = grantedBy && find(world, itemRef(parentOf(ref), grantedBy), "extra");
  return extra ? say("Sheet.grantedBy", { name: extra.name }) : "";
}

export function grantsLine(viewer: Viewer, extra: Extra): string {
  const names = grantedItems(viewer.world, extra).map(({ name }) => name);
  return names.length > 0 ? say("Sheet.grantsList", { names: names.join(", ") }) : "";
}

/** What a stunt names that its owner lacks, each with what they could use in its place. */
function remediesView(world: World, stunt: Stunt, owned: boolean) {
  const owner = parentOf(stunt.ref);
  return lackedBy(world, stunt).map(({ field, handle }) => {
    const listed = [...world.rules.traits.flatMap(({ traits }) => traits), ...world.rules.tracks].find(
      ({ key }) => key === handle,
    );
    const dormant = world.children(owner).find((item) => item.type === "trait" && handleOf(item) === handle);
    const known = presetName(handle) || say("Stunt.deleted");
    const name = dormant?.type === "trait" ? dormant.name : listed ? nameOf(listed, say) : known;
    const held = field === "track" ? tracksOf(world, owner, "boxes") : traitsOf(world, owner);
    return {
      name,
      field: `${stunt.ref} system.${field}`,
      handle,
      label: say("Stunt.inPlaceOf", { name }),
      choices:
        owned &&
        held
          .map((item) => ({ value: handleOf(item), label: item.name }))
          .toSorted((a, b) => a.label.localeCompare(b.label)),
    };
  });
}

/** Why a stunt is switched off, with the names of what its owner lacks. */
export function problemView(world: World, stunt: Stunt, owned: boolean) {
  const problem = stuntProblem(world, stunt);
  if (!problem) return undefined;
  const remedies = remediesView(world, stunt, owned);
  const names = remedies.map(({ name }) => name).join(", ");
  return { text: names ? say("Stunt.lacks", { name: stunt.name, names }) : explain(problem), remedies };
}

function stuntView(viewer: Viewer, stunt: Stunt, owned: boolean) {
  const { world } = viewer;
  const { ref, name } = stunt;
  const problem = problemView(world, stunt, owned);
  const command = owned ? commandForStunt(world, stunt) : undefined;
  const verb = command?.type === "stunt.use" ? "use" : "roll";
  return {
    ref,
    name,
    drag: { type: "Item", uuid: ref },
    facts: joined(!problem && stuntFacts(world, stunt), sourceOf(world, stunt)),
    problem,
    act: command && {
      control: viewer.control(command),
      rolls: verb === "roll",
      word: say(`Stunt.${verb}`),
      label: say(`Stunt.${verb}Of`, { name }),
    },
    uses: stunt.per &&
      stunt.uses <= 6 && {
        label: say(`Stunt.left.${stunt.per}`, { count: usesLeft(stunt), uses: stunt.uses }),
        boxes: Array.from({ length: stunt.uses }, (_, index) => ({ marked: index < stunt.used })),
      },
    renew: owned && stunt.per && stunt.used > 0 && viewer.plain({ type: "stunt.renew", stunt: ref }),
  };
}

/** Stunts and extras in play. Gear brings its own row of the gear list, with all that can be done to it. */
export function abilitiesView(viewer: Viewer, person: Person) {
  const { world, user } = viewer;
  const owned = controls(world, user, person.ref);
  const { carried = [], lying = [] } = gearView(viewer, person) ?? {};
  const stunts = stuntsOf(world, person.ref).map((stunt) => stuntView(viewer, stunt, owned));
  const extras = extrasOf(world, person.ref).map((extra) => ({
    ref: extra.ref,
    name: extra.name,
    facts: gearFacts(extra),
    carried: carried.filter(({ ref }) => ref === extra.ref),
    grants: grantsLine(viewer, extra),
  }));
  return [
    { key: "stunts", title: say("Stunt.group"), items: stunts, lying: [] },
    { key: "extras", title: say("Sheet.group.extra"), items: extras, lying },
  ].filter((group) => group.items.length + group.lying.length > 0);
}
