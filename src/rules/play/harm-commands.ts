import * as v from "valibot";
import { is, parentOf, refuse } from "../base/index.ts";
import { startCheck } from "../cards/check/start.ts";
import { command, emit, gm, modeInput, need, ownsActor } from "../engine/index.ts";
import { bestChoice, findPerson, needPerson } from "../model/index.ts";
import { findWound, partyHolder, passPeriod } from "../people/harm/recovery.ts";
import { barTracks, boxesOf, stressBar } from "../people/harm/track.ts";
import { renewStunts } from "../people/stunts/stunt.ts";
import { economyOf, refreshPoints } from "../points/index.ts";
import { addEntry } from "../rolls/index.ts";
import { isSecret } from "../sight/index.ts";
import { bringBack, payBeforeRefresh } from "../turns/concede.ts";
import { confirmRepeat } from "./life-cycles.ts";

const SELF_TREATMENT = 2;

export const harmCommands = {
  /** A token's bar: sets the number of free boxes, or changes it. The first free are marked, and the last marked freed. */
  "harm.stress": command({
    input: { actor: is.ref, value: is.whole(-999, 999), relative: v.boolean() },
    who: ownsActor,
    decide(tx, { actor, value, relative }) {
      const change = relative ? value : value - stressBar(tx, needPerson(tx, actor).ref).value;
      const boxes = barTracks(tx, actor)
        .flatMap((track) => boxesOf(tx, track).map((box) => ({ ...box, track })))
        .filter(({ marked }) => marked === change > 0);
      for (const { track, index, marked } of change > 0 ? boxes.slice(-change) : boxes.slice(0, -change)) {
        const draft = tx.edit(track);
        draft.marked = marked ? draft.marked.filter((box) => box !== index) : [...draft.marked, index];
      }
    },
  }),

  "harm.takenOut": command({
    input: { actor: is.ref, takenOut: v.boolean() },
    who: ownsActor,
    decide(tx, { actor, takenOut }) {
      if (takenOut) tx.edit(needPerson(tx, actor)).takenOut = true;
      else bringBack(tx, needPerson(tx, actor));
    },
  }),

  /** One of a mob falls, or gets up again. */
  "harm.fall": command({
    input: { actor: is.ref, delta: v.picklist([-1, 1]) },
    who: ownsActor,
    decide(tx, { actor, delta }) {
      const mob = tx.edit(need(tx, actor, "npc"));
      mob.fallen = Math.min(mob.fallen, mob.members - 1) + delta;
      if (mob.fallen < 0) refuse("mobWhole", { name: mob.name });
      if (mob.fallen >= mob.members) refuse("mobLast", { name: mob.name });
    },
  }),

  /** `actor` rolls to start a consequence's recovery, with their best suggested trait. The card can change it. */
  "harm.treat": command({
    input: { aspect: is.ref, actor: is.ref, mode: modeInput },
    who: ownsActor,
    decide(tx, { aspect, actor, mode }) {
      const { name } = need(tx, aspect, "aspect");
      const wound = findWound(tx, aspect) ?? refuse("changed");
      if (wound.left !== null) refuse("recovering", { name });
      const person = needPerson(tx, actor);
      const check = startCheck(tx, {
        person,
        traits: bestChoice(tx, person, tx.rules.recovery.traits).ids,
        opponents: [],
        action: "overcome",
        difficulty: tx.rules.ladder.zero,
        roll: false,
        mode,
      });
      check.treats = aspect;
      const hidden = isSecret(tx, wound.aspect);
      const entry = { side: check.targets[0]?.side ?? "", kind: "modifier" } as const;
      addEntry(tx, check, {
        ...entry,
        label: tx.say("Harm.treating", { name }),
        value: wound.shifts,
        source: aspect,
        hidden,
      });
      if (parentOf(aspect) === actor)
        addEntry(tx, check, { ...entry, label: tx.say("Harm.self"), value: SELF_TREATMENT });
    },
  }),

  "scenario.end": command({
    input: {},
    who: gm,
    decide(tx) {
      confirmRepeat(tx, "scenario.end", "scenarioAgain");
      emit(tx, "news", { kind: "scenario" });
      for (const party of partyHolder(tx)) passPeriod(tx, party, "scenario");
      for (const person of tx.party().flatMap((ref) => findPerson(tx, ref) ?? [])) {
        passPeriod(tx, person, "scenario");
        renewStunts(tx, person.ref, "scenario");
        if (person.type === "character" && tx.rules.scenarioRefresh && economyOf(tx).resets) {
          payBeforeRefresh(tx, person);
          refreshPoints(tx, person.ref, { cause: "newScenario" }, true);
        }
      }
    },
  }),
};
