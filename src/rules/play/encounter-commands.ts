import * as v from "valibot";
import { is, patch, refuse } from "../base/index.ts";
import { checkInitiative, unchecked } from "../cards/initiative.ts";
import { command, emit, gm, need, type Tx } from "../engine/index.ts";
import { BANDS, type Fight, fightOf, MOODS, orderOf } from "../model/index.ts";
import { ORDERS } from "../options/index.ts";
import { ensureScene, makeExplicit } from "../scenes/index.ts";
import { beginRound, callRecheck } from "../turns/flow.ts";
import { endEncounter } from "./life-cycles.ts";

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
      const encounter = patch(tx.edit(fight.encounter), { apart, modifier });
      patch(encounter.clock, { limit });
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
      tx.edit(need(tx, encounter, "encounter")).hidden = false;
      const fight = fightOf(tx, encounter);
      if (fight.running) refuse("alreadyStarted");
      if (!fight.members.some(({ able }) => able)) refuse("nobodyHere");
      emit(tx, "encounterStarting", { encounter });
      checkInitiative(tx, fight, unchecked(fight));
      ensureScene(tx);
      if (fight.encounter.mood === "violent") makeExplicit(tx);
      beginRound(tx, encounter);
    },
  }),

  /** Keeps an encounter from the players while it is prepared. Starting it shows it. */
  "encounter.hide": command({
    input: { encounter: is.ref, hidden: v.boolean() },
    who: gm,
    decide(tx, { encounter: ref, hidden }) {
      const encounter = tx.edit(need(tx, ref, "encounter"));
      if (encounter.round > 0) refuse("alreadyStarted");
      encounter.hidden = hidden;
    },
  }),

  "encounter.end": command({
    input: { encounter: is.ref },
    who: gm,
    decide: (tx, { encounter }) => endEncounter(tx, encounter),
  }),
};
