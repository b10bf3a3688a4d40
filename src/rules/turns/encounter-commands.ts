import * as v from "valibot";
import { payConcession } from "../conflict/concede.ts";
import { command, gm, is } from "../engine/command.ts";
import { refuse } from "../engine/refusal.ts";
import type { Tx } from "../engine/tx.ts";
import { need } from "../engine/world.ts";
import { recoverAfterConflict } from "../harm/recovery.ts";
import { needChoice } from "../people/trait.ts";
import { ORDERS } from "../presets/options.ts";
import { makeExplicit } from "../scenes/framing.ts";
import { BANDS } from "../space/bands.ts";
import { NO_CIRCUMSTANCE, turnsTables } from "./circumstance.ts";
import { MOODS } from "./encounter.ts";
import { combatantPlayer, fightOf, needSeat, playsMember, type Fight } from "./fight.ts";
import { beginRound, callRecheck, closeInitiativeCard } from "./flow.ts";
import { checkInitiative, unchecked } from "./initiative.ts";
import { orderOf } from "./orders/orders.ts";

function setMood(tx: Tx, fight: Fight, mood: (typeof MOODS)[number]): void {
  const turnsViolent = fight.encounter.mood === "nonviolent" && mood !== "nonviolent";
  tx.edit(fight.encounter).mood = mood;
  if (!turnsViolent || fight.encounter.round === 0) return;
  if (mood === "violent") makeExplicit(tx);
  callRecheck(tx, fight.encounter.ref);
}

export const encounterCommands = {
  "encounter.set": command({
    input: {
      encounter: is.ref,
      order: v.optional(v.picklist([...ORDERS, ""])),
      mood: v.optional(v.picklist(MOODS)),
      apart: v.optional(v.picklist(BANDS)),
      modifier: v.optional(is.whole()),
      limit: v.optional(is.whole(0, 24)),
      used: v.optional(is.whole(0, 24)),
    },
    who: gm,
    decide(tx, { encounter: ref, order, mood, apart, modifier, limit, used }) {
      const fight = fightOf(tx, ref);
      if (mood) setMood(tx, fight, mood);
      const encounter = tx.edit(fight.encounter);
      encounter.apart = apart ?? encounter.apart;
      encounter.modifier = modifier ?? encounter.modifier;
      encounter.clock.limit = limit ?? encounter.clock.limit;
      encounter.clock.used = Math.min(used ?? encounter.clock.used, encounter.clock.limit);
      if (order === undefined || order === encounter.order) return;
      encounter.order = order;
      const changed = fightOf(tx, ref);
      if (changed.order === fight.order) return;
      orderOf(fight).leave?.(tx, fight);
      if (changed.running) orderOf(changed).beginRound?.(tx, changed);
    },
  }),

  /** Checks initiative for whoever has not, and begins the round. */
  "encounter.start": command({
    input: { encounter: is.ref },
    who: gm,
    decide(tx, { encounter }) {
      const fight = fightOf(tx, encounter);
      if (fight.running) refuse("alreadyStarted");
      if (!fight.members.some(({ able }) => able)) refuse("nobodyHere");
      for (const member of unchecked(fight)) checkInitiative(tx, fight, member);
      if (fight.encounter.mood === "violent") makeExplicit(tx);
      beginRound(tx, encounter);
    },
  }),

  "encounter.end": command({
    input: { encounter: is.ref },
    who: gm,
    decide(tx, { encounter }) {
      const fight = fightOf(tx, encounter);
      orderOf(fight).leave?.(tx, fight);
      closeInitiativeCard(tx, encounter);
      for (const member of fight.members) {
        payConcession(tx, member);
        recoverAfterConflict(tx, member.person);
      }
      tx.remove(need(tx, encounter, "encounter"));
    },
  }),

  /** Checks with `traits`, or else with the best that are suggested. Only the GM can check again. */
  "initiative.check": command({
    input: { combatant: is.ref, traits: v.optional(is.traits) },
    who: combatantPlayer,
    decide(tx, { combatant, traits }) {
      const { fight, member } = needSeat(tx, combatant);
      if (member.combatant.initiative !== null && !tx.user.gm) refuse("alreadyRolled");
      if (!orderOf(fight).checkers?.(fight).includes(member)) refuse("noInitiative");
      checkInitiative(tx, fight, member, traits && needChoice(tx, member.person, traits));
    },
  }),

  "initiative.checkAll": command({
    input: { encounter: is.ref, npcsOnly: v.boolean() },
    who: gm,
    decide(tx, { encounter, npcsOnly }) {
      const fight = fightOf(tx, encounter);
      const members = unchecked(fight).filter(({ person }) => !npcsOnly || !tx.party().includes(person.ref));
      if (members.length === 0) refuse("allChecked");
      for (const member of members) checkInitiative(tx, fight, member);
    },
  }),

  /** Says that a combatant wants the first turn. */
  "initiative.bid": command({
    input: { combatant: is.ref, bid: v.boolean() },
    who: combatantPlayer,
    decide(tx, { combatant, bid }) {
      const { fight, member } = needSeat(tx, combatant);
      if (fight.running) refuse("alreadyStarted");
      tx.edit(member.combatant).bid = bid;
    },
  }),

  "circumstance.set": command({
    input: { combatant: is.ref, circumstance: is.whole(-2, 2), altering: v.optional(v.boolean(), false) },
    who: gm,
    decide(tx, { combatant, circumstance, altering }) {
      Object.assign(tx.edit(need(tx, combatant, "combatant")), {
        circumstance,
        altering: altering && circumstance !== 0,
      });
    },
  }),

  /** A good circumstance is its player's to waive, and a bad one the other side's. */
  "circumstance.waive": command({
    input: { combatant: is.ref },
    who(tx, { combatant }) {
      const { fight, member } = needSeat(tx, combatant);
      const others = fight.members.filter(({ side }) => side !== member.side);
      return (
        gm(tx) || (member.combatant.circumstance > 0 ? [member] : others).some((each) => playsMember(tx, tx.user, each))
      );
    },
    decide(tx, { combatant }) {
      Object.assign(tx.edit(need(tx, combatant, "combatant")), NO_CIRCUMSTANCE);
    },
  }),

  "circumstance.turnTables": command({
    input: { combatant: is.ref },
    who: combatantPlayer,
    decide(tx, { combatant }) {
      const { fight, member } = needSeat(tx, combatant);
      if (!turnsTables(member.combatant) || !fight.running) refuse("changed");
      if (fight.encounter.recheck) refuse("tablesTurned");
      tx.edit(fight.encounter).recheck = true;
      Object.assign(tx.edit(member.combatant), NO_CIRCUMSTANCE);
    },
  }),
};
