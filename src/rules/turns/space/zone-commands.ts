import * as v from "valibot";
import { is, patch, refuse } from "../../base/index.ts";
import { command, gm, type Tx } from "../../engine/index.ts";
import { sceneInPlay, type Situation } from "../../model/index.ts";
import { ensureScene } from "../../scenes/index.ts";
import { closeUp, layoutOf, sameCell } from "./zone-layout.ts";
import { bordersOf, joins, needZones, zoneIn } from "./zones.ts";

const editScene = (tx: Tx): Situation => tx.edit(sceneInPlay(tx) ?? refuse("gone"));

export const zoneCommands = {
  /** Adds a zone to the scene, joined to the one before it. */
  "zone.add": command({
    input: { name: is.text },
    who: gm,
    decide(tx, { name }) {
      const previous = needZones(tx).at(-1);
      const scene = tx.edit(ensureScene(tx));
      const id = tx.newId();
      scene.cards.push({ id, name, zone: true, region: "" });
      if (previous) scene.borders.push({ from: previous.id, to: id, rating: 0 });
    },
  }),

  "zone.set": command({
    input: { zone: is.id, name: v.optional(is.text), region: v.optional(is.ref) },
    who: gm,
    decide(tx, { zone: id, name, region }) {
      patch(zoneIn(editScene(tx).cards, id), { name, region });
    },
  }),

  /** Draws a zone in another cell, whose zone takes its place. The others stay where they are from then on. */
  "zone.arrange": command({
    input: { zone: is.id, column: is.whole(-1, 999), row: is.whole(-1, 999) },
    who: gm,
    decide(tx, { zone, column, row }) {
      tx.relyOn(sceneInPlay(tx)?.ref ?? "", "cards", "borders");
      const cells = layoutOf(tx);
      const moved = cells.find((cell) => cell.zone === zone) ?? refuse("gone");
      const other = cells.find((cell) => sameCell(cell, { column, row }));
      if (other) patch(other, { column: moved.column, row: moved.row });
      patch(moved, { column, row });
      editScene(tx).layout = closeUp(cells);
    },
  }),

  /** A zone that holds aspects stays as an ordinary card. */
  "zone.remove": command({
    input: { zone: is.id },
    who: gm,
    decide(tx, { zone: id }) {
      const scene = editScene(tx);
      patch(zoneIn(scene.cards, id), { zone: false, region: "" });
      const holds = tx.children(scene.ref).some((item) => item.type === "aspect" && item.slot === id);
      scene.cards = scene.cards.filter((card) => holds || card.id !== id);
      scene.borders = bordersOf(tx);
    },
  }),

  /** Sets the border between two zones. A `rating` of null removes it. */
  "zone.border": command({
    input: { from: is.id, to: is.id, rating: v.nullable(is.whole(0, 20)) },
    who: gm,
    decide(tx, { from, to, rating }) {
      const scene = editScene(tx);
      if (zoneIn(scene.cards, from) === zoneIn(scene.cards, to)) refuse("malformed");
      scene.borders = scene.borders.filter((border) => !joins(border, from, to));
      if (rating !== null) scene.borders.push({ from, to, rating });
    },
  }),
};
