// Tries one limit, just under and just over, and prints what that took. `limits.bench.ts` runs it under a cap on memory and time.
import assert from "node:assert/strict";
import { fitCharacter, readCharacters, readWorld } from "../src/importers/index.ts";
import { fcoWorld, keyed, planned, wrecker } from "../src/importers/move/testing.ts";
import { fcoActor } from "../src/importers/testing.ts";
import { aspectsInPlay, combatantRef, itemRef, PRESETS } from "../src/rules/index.ts";
import { newCombatant } from "../src/rules/model/index.ts";
import { say } from "../src/rules/testing.ts";
import { table } from "./games.ts";
import { times } from "./measure.ts";

const MB = 1024 ** 2;
const PROSE = "<p>Some <b>words</b> &amp; more of them, as a biography has.</p>";

/** Reaching the limit, and then going one past it, which must give the sentence that the user reads. */
interface Trial {
  under: () => unknown;
  over: () => string;
}

function commanded({ world, gm }, under: object, over: object): Trial {
  return {
    under: () => world.do(gm, under),
    over: () => {
      const { key, data } = world.try(gm, over).refusal;
      return say(`Refusal.${key}`, data);
    },
  };
}

/** The file is filled to the byte. Only its last hundredth may be blank. */
function imported(data: object, bytes: number, under: (text: string) => unknown): Trial {
  const json = JSON.stringify(data).replaceAll(/[^ -~]/g, "");
  assert.ok(json.length <= bytes && json.length > 0.99 * bytes, `The file has ${json.length} bytes.`);
  const [full, overfull] = [bytes, bytes + 1].map((length) => Buffer.from(json.padEnd(length)).toString());
  return {
    under: () => under(full),
    over: () => {
      try {
        readWorld(overfull);
        return "";
      } catch (error) {
        return error.message;
      }
    },
  };
}

const aspect = (length: number) => ({ type: "aspect.add", text: "x".repeat(length) });

const TRIALS: Record<string, () => Trial> = {
  aspectText: () => commanded(table(1), aspect(500), aspect(501)),

  combatants() {
    const game = table(1);
    const { world, encounter, fight } = game;
    for (let count = fight().members.length; count < 499; count++)
      world.put(newCombatant(combatantRef(encounter, world.newId()), world.npc("Extra"), "Extra"));
    const join = (name: string) => ({ type: "roster.add", encounter, actors: [world.npc(name)] });
    return commanded(game, join("The Last"), join("One Too Many"));
  },

  aspectsInPlay() {
    const game = table(1);
    const { world, aspects, npcs } = game;
    for (let count = aspectsInPlay(world).length; count < 1999; count++)
      world.put({ ...world.get(aspects[0]), ref: itemRef(npcs[count % npcs.length], world.newId()) });
    return commanded(game, aspect(1), aspect(2));
  },

  characterFile() {
    const actor = fcoActor();
    const room = 10 * MB - JSON.stringify(actor).length - 100;
    actor.system.details.biography = { value: PROSE.repeat(room / PROSE.length) };
    return imported(actor, 10 * MB, (text) => {
      let count = 0;
      const [character] = readCharacters(text);
      const options = { rules: PRESETS.core, portrait: false, say, newId: () => `${count++}` };
      assert.ok(JSON.stringify(fitCharacter(character, { ...options, type: "character" })).length > 9 * MB);
    });
  },

  worldFile() {
    const world = fcoWorld();
    const skills = keyed(
      PRESETS.core.traits[0].traits.map(({ key }) => ({ name: key, rank: 1, description: PROSE.repeat(16) + key })),
    );
    const extra = (index: number) => {
      const actor = wrecker(`Extra${String(index).padStart(5, "0")}x`);
      return { ...actor, system: { ...actor.system, skills } };
    };
    const count = Math.floor((100 * MB - JSON.stringify(world).length) / (JSON.stringify(extra(0)).length + 1));
    world.actors.push(...times(count, extra));
    return imported(world, 100 * MB, (text) =>
      assert.ok(planned(text).plan.create.filter(({ kind }) => kind === "npc").length > count),
    );
  },
};

/** The processor time of one cold run, in milliseconds. */
function timed<T>(work: () => T): [T, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

const trial = TRIALS[process.argv[2]]();
const [, under] = timed(trial.under);
const [refusal, over] = timed(trial.over);
console.log(JSON.stringify({ under, over, refusal }));
