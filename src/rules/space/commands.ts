import * as v from "valibot";
import { command, gm, is } from "../engine/command.ts";
import type { Ref } from "../engine/refs.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { ensureScene } from "../scenes/framing.ts";
import { sceneInPlay, type SceneCard, type Situation } from "../scenes/situation.ts";
import { spendAction } from "../turns/acting.ts";
import { combatantPlayer, needSeat, seesMember } from "../turns/fight.ts";
import { BANDS, type Band } from "./bands.ts";
import { destinationOf, mapDistance, placeOf, walk } from "./line.ts";
import { spaceOf } from "./spaces.ts";
import { bordersOf, joins, mapZoneOf, zoneOf, zonesOf } from "./zones.ts";

const toBand = { combatant: is.ref, other: is.ref, band: v.picklist(BANDS) };

/** Puts a combatant at a band from another. Returns the metres that they went. */
function relocate(tx: Tx, input: { combatant: Ref; other: Ref; band: Band }): number {
  const seat = needSeat(tx, input.combatant);
  const other = seat.fight.members.find(({ combatant }) => combatant.ref === input.other);
  if (!other || other === seat.member || !seesMember(tx, tx.user, other)) refuse("gone");
  if (mapDistance(tx, seat.member, other) !== undefined) refuse("dragToken");
  const place = destinationOf(tx, seat, other, input.band);
  const metres = Math.abs(place - placeOf(tx, seat.fight, seat.member));
  tx.edit(seat.member.combatant).place = place;
  return metres;
}

const editScene = (tx: Tx): Situation => tx.edit(sceneInPlay(tx) ?? refuse("gone"));
const zoneIn = (cards: SceneCard[], id: string): SceneCard =>
  cards.find((card) => card.zone && card.id === id) ?? refuse("gone");

export const spaceCommands = {
  "move.toBand": command({
    input: toBand,
    who: combatantPlayer,
    decide(tx, input) {
      const seat = needSeat(tx, input.combatant);
      if (!seat.fight.running && !tx.user.gm) refuse("notStarted");
      const metres = relocate(tx, input);
      if (metres === 0) refuse("alreadyThere");
      walk(tx, needSeat(tx, input.combatant), metres);
    },
  }),

  /** The GM puts anyone anywhere, at no cost. */
  "move.placeAtBand": command({ input: toBand, who: gm, decide: (tx, input) => void relocate(tx, input) }),

  /** Charges a token's move on the map. Negative metres take one back. */
  "move.walk": command({
    input: { combatant: is.ref, metres: v.pipe(v.number(), v.finite()) },
    who: combatantPlayer,
    decide(tx, { combatant, metres }) {
      const seat = needSeat(tx, combatant);
      // The GM moves tokens about out of turn to stage things, which is nobody's action.
      const staging = tx.user.gm && seat.member !== seat.fight.current;
      if (spaceOf(tx).chargesWalking && !staging) walk(tx, seat, metres);
    },
  }),

  /** Crosses one open border without a roll. */
  "move.toZone": command({
    input: { combatant: is.ref, zone: is.id },
    who: combatantPlayer,
    decide(tx, { combatant, zone }) {
      const { fight, member } = needSeat(tx, combatant);
      const here = zoneOf(tx, member)?.id ?? "";
      if (mapZoneOf(tx, member) && zoneIn(zonesOf(tx), zone).region) refuse("dragToken");
      if (here === zone) refuse("alreadyThere");
      if (fight.running) {
        if (bordersOf(tx).find((border) => joins(border, here, zone))?.rating !== 0) refuse("needsSprint");
        spendAction(tx, member.person.ref, { cost: "minor", what: "move" });
      }
      tx.edit(member.combatant).zone = zoneIn(zonesOf(tx), zone).id;
    },
  }),

  "move.placeInZone": command({
    input: { combatant: is.ref, zone: is.id },
    who: gm,
    decide(tx, { combatant, zone }) {
      tx.edit(needSeat(tx, combatant).member.combatant).zone = zoneIn(zonesOf(tx), zone).id;
    },
  }),

  /** Adds a zone to the scene, joined to the one before it. */
  "zone.add": command({
    input: { name: is.text },
    who: gm,
    decide(tx, { name }) {
      const previous = zonesOf(tx).at(-1);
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
      const zone = zoneIn(editScene(tx).cards, id);
      Object.assign(zone, { name: name ?? zone.name, region: region ?? zone.region });
    },
  }),

  /** A zone that holds aspects stays as an ordinary card. */
  "zone.remove": command({
    input: { zone: is.id },
    who: gm,
    decide(tx, { zone: id }) {
      const scene = editScene(tx);
      Object.assign(zoneIn(scene.cards, id), { zone: false, region: "" });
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
