import * as v from "valibot";
import { is, parentOf, type Ref, refuse } from "../base/index.ts";
import { command, find, gm, need, type Tx, type World } from "../engine/index.ts";
import { type Pin, sceneInPlay } from "../model/index.ts";
import { ensureScene } from "./framing.ts";

const coordinate = v.optional(v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6)), 0);

/** The pins of the scene in play whose aspect or countdown is still there. */
export const pinsOf = (world: World): Pin[] =>
  sceneInPlay(world)?.pins.filter(({ item, on }) => world.get(item) && (!parentOf(on) || world.get(on))) ?? [];

/** Keeps a pin with an aspect or countdown that has a new address. */
export function movePin(tx: Tx, from: Ref, to: Ref): void {
  const scene = sceneInPlay(tx);
  if (!scene?.pins.some(({ item }) => item === from)) return;
  for (const pin of tx.edit(scene).pins) if (pin.item === from) pin.item = to;
}

export const pinCommands = {
  /** Pins an aspect or a countdown to a map or a token, or moves its pin. */
  "pin.set": command({
    input: { item: is.ref, on: v.pipe(is.ref, v.regex(/^Scene\.\w+(\.Token\.\w+)?$/)), x: coordinate, y: coordinate },
    who: gm,
    decide(tx, { item, on, x, y }) {
      need(tx, item, "aspect", "track");
      if (parentOf(on)) need(tx, on, "token");
      const scene = tx.edit(ensureScene(tx));
      if (find(tx, parentOf(item), "situation") && parentOf(item) !== scene.ref) refuse("gone");
      const others = scene.pins.filter((pin) => pin.item !== item && tx.get(pin.item));
      scene.pins = [...others, { item, on, x: Math.round(x), y: Math.round(y) }];
    },
  }),

  "pin.remove": command({
    input: { item: is.ref },
    who: gm,
    decide(tx, { item }) {
      const scene = tx.edit(sceneInPlay(tx) ?? refuse("gone"));
      if (!scene.pins.some((pin) => pin.item === item)) refuse("gone");
      scene.pins = scene.pins.filter((pin) => pin.item !== item);
    },
  }),
};
