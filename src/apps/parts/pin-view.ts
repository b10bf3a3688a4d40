import { refOf } from "../../data/store/entity.ts";
import { castOf, find, parentOf, pinsOf, type Ref } from "../../rules/index.ts";
import type { Viewer } from "../state/viewer.ts";

/** A new pin lands this many pixels of the screen below the one before, in cycles of a few. */
const STAGGER = 40;
const CYCLE = 6;

/** The GM's controls for pinning an aspect or a countdown to the map in view: in its middle, or on a token of the cast. */
export function pinView(viewer: Viewer, item: Ref) {
  const { world, user } = viewer;
  const map = canvas.ready ? canvas.scene : undefined;
  if (!user.gm || !map) return undefined;
  const pins = pinsOf(world);
  const pinned = pins.find((pin) => pin.item === item);
  const y = innerHeight / 4 + STAGGER * (pins.length % CYCLE);
  const spot = canvas.canvasCoordinatesFromClient({ x: Math.round(innerWidth / 3), y });
  const toMap = viewer.able({ type: "pin.set", item, on: refOf(map), x: spot.x, y: spot.y });
  if (!toMap) return undefined;
  const tokens = castOf(world)
    .flatMap(({ ref }) => world.tokens(ref))
    .filter((ref) => parentOf(ref) === refOf(map) && ref !== pinned?.on)
    .flatMap((ref) => find(world, ref, "token") ?? []);
  return {
    toMap: pinned?.on !== refOf(map) && toMap,
    toToken: toMap,
    tokens: tokens.map(({ ref: on, name: label }) => ({ label, patch: { on } })),
    remove: pinned && viewer.plain({ type: "pin.remove", item }),
  };
}
