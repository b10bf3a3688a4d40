import * as v from "valibot";
import { is, type Ref, refuse } from "../../base/index.ts";
import { command, gm, type Tx } from "../../engine/index.ts";
import { adoptDrag, type Band, BANDS, combatantPlayer, dragInput, needFighter } from "../../model/index.ts";
import { seesMember } from "../../sight/index.ts";
import { spendAction } from "../acting.ts";
import { destinationOf, mapDistance, placeOf, walk } from "./line.ts";
import { spaceOf } from "./spaces.ts";
import { bordersOf, joins, mapZoneOf, zoneIn, zoneOf, zonesOf } from "./zones.ts";

const toBand = { combatant: is.ref, other: is.ref, band: v.picklist(BANDS) };

/** Puts a combatant at a band from another. Returns the metres that they went. */
function relocate(tx: Tx, input: { combatant: Ref; other: Ref; band: Band }): number {
  const fighter = needFighter(tx, input.combatant);
  const other = fighter.fight.members.find(({ combatant }) => combatant.ref === input.other);
  if (!other || other === fighter.member || !seesMember(tx, tx.user, other)) refuse("gone");
  if (mapDistance(tx, fighter.member, other) !== undefined) refuse("dragToken");
  const place = destinationOf(tx, fighter, other, input.band);
  const metres = Math.abs(place - placeOf(tx, fighter.fight, fighter.member));
  tx.edit(fighter.member.combatant).place = place;
  return metres;
}

export const moveCommands = {
  "move.toBand": command({
    input: toBand,
    who: combatantPlayer,
    decide(tx, input) {
      const fighter = needFighter(tx, input.combatant);
      if (!fighter.fight.running && !tx.user.gm) refuse("notStarted");
      const metres = relocate(tx, input);
      if (metres === 0) refuse("alreadyThere");
      walk(tx, needFighter(tx, input.combatant), metres);
    },
  }),

  /** The GM puts anyone anywhere, at no cost. */
  "move.placeAtBand": command({ input: toBand, who: gm, decide: (tx, input) => void relocate(tx, input) }),

  /** Charges a token's move on the map. */
  "move.walk": command({
    input: { combatant: is.ref, metres: v.pipe(v.number(), v.finite(), v.minValue(0)), drag: dragInput },
    who: combatantPlayer,
    decide(tx, { combatant, metres, drag }) {
      const fighter = needFighter(tx, combatant);
      // The GM moves tokens about out of turn to stage things, which is nobody's action.
      const staging = tx.user.gm && fighter.member !== fighter.fight.current;
      if (!spaceOf(tx).chargesWalking || staging) return;
      walk(tx, fighter, metres);
      adoptDrag(tx, fighter.member.combatant.token, drag);
    },
  }),

  /** Crosses one open border without a roll. */
  "move.toZone": command({
    input: { combatant: is.ref, zone: is.id },
    who: combatantPlayer,
    decide(tx, { combatant, zone }) {
      const { fight, member } = needFighter(tx, combatant);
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
      tx.edit(needFighter(tx, combatant).member.combatant).zone = zoneIn(zonesOf(tx), zone).id;
    },
  }),
};
