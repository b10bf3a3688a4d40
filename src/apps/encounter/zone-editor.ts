import { refOf } from "../../data/store/entity.ts";
import { say } from "../../data/words.ts";
import { bordersAround, type SceneCard, zonesOf } from "../../rules/index.ts";
import { optionsView } from "../parts/options-view.ts";
import type { Viewer } from "../state/viewer.ts";

/** The GM's controls for one zone, on the Table and in the tracker. */
export function zoneEditor(viewer: Viewer, { id, name, region }: SceneCard) {
  const { world } = viewer;
  const regions = [{ ref: "", name: say("Zone.noRegion") }];
  for (const each of game.scenes.viewed?.regions ?? []) regions.push({ ref: refOf(each), name: each.name });
  const borders = bordersAround(world, id);
  const apart = zonesOf(world).filter((other) => other.id !== id && !borders.some(({ zone }) => zone === other.id));
  return {
    id,
    name,
    set: viewer.plain({ type: "zone.set", zone: id }),
    addAspect: viewer.plain({ type: "aspect.add", slot: id, text: "" }),
    borders: borders.map((border) => ({
      ...border,
      set: viewer.plain({ type: "zone.border", from: id, to: border.zone, rating: border.rating }),
      remove: viewer.plain({ type: "zone.border", from: id, to: border.zone, rating: null }),
    })),
    regions:
      regions.length > 1 &&
      optionsView(
        regions,
        regions.find(({ ref }) => ref === region),
        (each) => ({ label: each.name, patch: { region: each.ref } }),
      ),
    join: viewer.plain({ type: "zone.border", from: id, to: "", rating: 0 }),
    joinable: apart.map((other) => ({ label: other.name, patch: { to: other.id } })),
    remove: viewer.plain({ type: "zone.remove", zone: id }),
  };
}
