import { extrasOf, findContainer, type Person, type Ref } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** The gear that a scene or a container holds, each with the click that takes it for `actor`. */
export function lootView(viewer: Viewer, holder: Ref, actor = viewer.user.character) {
  return extrasOf(viewer.world, holder).map(({ ref: gear, name }) => ({
    ref: gear,
    name,
    control: actor && actor !== holder ? viewer.control({ type: "gear.pickUp", gear, actor }) : undefined,
    remove: viewer.gm({ type: "item.remove", item: gear }),
  }));
}

/** A container's lock, and the GM's line for filling it. */
export function containerView(viewer: Viewer, { ref }: Person) {
  const box = findContainer(viewer.world, ref);
  return (
    box && {
      key: `loot ${ref}`,
      locked: box.locked,
      lock: viewer.control({ type: "thing.lock", actor: ref, locked: !box.locked }),
      loot: lootView(viewer, ref),
      add: viewer.gm({ type: "loot.add", to: ref, text: "" }),
    }
  );
}
