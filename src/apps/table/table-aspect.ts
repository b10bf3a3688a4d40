import {
  type Aspect,
  controls,
  fightOf,
  find,
  findPerson,
  isMovable,
  isShared,
  parentOf,
  sceneInPlay,
  startedEncounters,
} from "../../rules/index.ts";
import { aspectView, compelView } from "../parts/aspect-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { priceView } from "./prices.ts";

/** One click compels a character with their own aspect. Any other aspect compels whoever is rolling or up, or the viewer's own. */
function compelOf(viewer: Viewer, aspect: Aspect) {
  const { world, user } = viewer;
  const owner = parentOf(aspect.ref);
  if (world.get(owner)?.type === "situation" && sceneInPlay(world)?.ref !== owner) return undefined;
  const [encounter] = startedEncounters(world);
  const up = encounter && fightOf(world, encounter).current?.person.ref;
  const bearer = findPerson(world, owner);
  const person =
    bearer && !isShared(world, bearer) ? bearer : find(world, (user.gm ? up : user.character) ?? "", "character");
  return person && compelView(viewer, aspect, person);
}

/** An aspect as it lies on the Table, for `templates/parts/aspect.hbs`. Whoever may move it can pick it up. */
export function tableAspect(viewer: Viewer, aspect: Aspect, scope: string) {
  const { world, user } = viewer;
  const movable = controls(world, user, parentOf(aspect.ref)) && isMovable(world, aspect);
  return {
    ...aspectView(viewer, aspect, scope, { inPlace: false }),
    drag: movable && { type: "Item", uuid: aspect.ref },
    compel: compelOf(viewer, aspect),
    price: priceView(viewer, aspect),
  };
}
