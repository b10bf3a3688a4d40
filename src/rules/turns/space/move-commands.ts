import * as v from "valibot";
import { is, patch, type Ref, refuse } from "../../base/index.ts";
import { command, gm, type Tx, type User, type World } from "../../engine/index.ts";
import {
  adoptDrag,
  type Band,
  BANDS,
  combatantPlayer,
  dragInput,
  type Fighter,
  type Member,
  needFighter,
} from "../../model/index.ts";
import { spendAction } from "../acting.ts";
import { destinationOf, haveRange, mapDistance, placeOf, walk } from "./line.ts";
import { spaceOf } from "./spaces.ts";
import { isInStride } from "./stride.ts";
import { needZones, putInZone, zoneAfterDrag, zoneIn, zoneOf } from "./zones.ts";

const toBand = { combatant: is.ref, other: is.ref, band: v.picklist(BANDS) };

/** Puts a combatant at a band from another. Returns the metres that they went. */
function relocate(tx: Tx, input: { combatant: Ref; other: Ref; band: Band }): number {
  const fighter = needFighter(tx, input.combatant);
  const other = fighter.fight.members.find(({ combatant }) => combatant.ref === input.other);
  if (!other || other === fighter.member) refuse("gone");
  if (mapDistance(tx, fighter.member, other) !== undefined) refuse("dragToken");
  if (!haveRange(tx, fighter.fight, fighter.member, other)) refuse("offMap");
  const place = destinationOf(tx, fighter, other, input.band);
  const metres = Math.abs(place - placeOf(tx, fighter.fight, fighter.member));
  tx.edit(fighter.member.combatant).place = place;
  return metres;
}

/** The GM moves tokens about out of turn to stage things, which is nobody's action. */
export const isStaging = (user: User, { fight, member }: Fighter): boolean =>
  user.gm && member.id !== fight.current?.id;

/** Refuses a crossing that takes a roll: past their stride, over a rated border, or through another side's block on sprints. */
function allowStep(world: World, { fight, member }: Fighter, from: string, to: string): void {
  if (!isInStride(world, { fight, member }, from, to)) refuse("needsSprint");
  const bars = ({ able, team, combatant: { block } }: Member): boolean =>
    able && team !== member.team && block?.against === "sprint" && !block.guards;
  if (fight.members.some(bars)) refuse("stepBlocked");
}

const STEP = { cost: "minor", what: "move" } as const;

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
      if (!spaceOf(tx).chargesWalking || isStaging(tx.user, fighter)) return;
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
      if (here === zone) refuse("alreadyThere");
      if (fight.running) {
        allowStep(tx, { fight, member }, here, zone);
        spendAction(tx, member.person.ref, STEP);
      }
      putInZone(tx, member, zoneIn(needZones(tx), zone));
    },
  }),

  /** Charges a token's drag out of the Regions in `left` and into those in `entered`, as the same step. */
  "move.cross": command({
    input: { combatant: is.ref, left: is.list(is.ref), entered: is.list(is.ref), drag: dragInput },
    who: combatantPlayer,
    decide(tx, { combatant, left, entered, drag }) {
      const fighter = needFighter(tx, combatant);
      const { fight, member } = fighter;
      needZones(tx);
      const [here, there] = [zoneOf(tx, member, left), zoneAfterDrag(tx, member, left, entered)];
      if (!spaceOf(tx).chargesCrossing || !here || !there) return;
      if (here.id !== there.id && fight.running && !isStaging(tx.user, fighter)) {
        if (!tx.user.gm) allowStep(tx, fighter, here.id, there.id);
        spendAction(tx, member.person.ref, STEP);
      }
      patch(tx.edit(member.combatant), { zone: there.id, strayed: "" });
      adoptDrag(tx, member.combatant.token, drag);
    },
  }),

  "move.placeInZone": command({
    input: { combatant: is.ref, zone: is.id },
    who: gm,
    decide(tx, { combatant, zone }) {
      putInZone(tx, needFighter(tx, combatant).member, zoneIn(needZones(tx), zone));
    },
  }),
};
