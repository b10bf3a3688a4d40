import { fightOf } from "../model/index.ts";
import { TestWorld } from "../testing.ts";
import { slotsOf } from "./orders/pooled.ts";
import { momentOf } from "./turn-commands.ts";

/** Ann and Ben against a guard and a dog, with short ways to play. */
export function skirmish(preset = "fourfold", changes = {}, fields = {}) {
  const world = new TestWorld(preset, changes);
  const [ann, ben] = [world.player("Ann"), world.player("Ben")];
  const rating = world.rules.baseDifficulty;
  const actors = {
    Ann: ann.character,
    Ben: ben.character,
    Guard: world.npc("Guard", { rating }),
    Dog: world.npc("Dog", { rating }),
  };
  const encounter = world.encounter(Object.values(actors), fields);
  const { gm } = world;
  const userOf = (name) => ({ Ann: ann, Ben: ben })[name] ?? gm;
  const fight = () => fightOf(world, encounter);
  const at = () => ({ encounter, moment: momentOf(fight().encounter) });
  const combatant = (name) => world.combatant(actors[name]);
  /** Traits that add up to the base difficulty, or for skills to 0. */
  const traits = (name) => {
    const keys = { fourfold: ["might", "cleverly"], accelerated: ["sneaky"], aspectsOnly: [] }[preset] ?? ["lore"];
    return userOf(name) === gm ? [] : world.traits(actors[name], ...keys);
  };
  const give = (name) => ({ type: "turn.give", combatant: combatant(name).ref, moment: at().moment });
  const check = (name, more = {}) => ({ type: "check.start", actor: actors[name], traits: traits(name), ...more });
  return {
    world,
    gm,
    ann,
    ben,
    actors,
    encounter,
    fight,
    at,
    combatant,
    traits,
    give,
    check,
    /** Checks initiative with these Deltas, and starts. */
    start(deltas = {}) {
      for (const [name, delta] of Object.entries(deltas)) {
        world.do(
          userOf(name),
          { type: "initiative.check", combatant: combatant(name).ref, traits: traits(name) },
          delta,
        );
      }
      world.do(gm, { type: "encounter.start", encounter });
    },
    /** Drags someone's token, which is made if need be, and returns the command that charges the move. */
    walk(name, metres) {
      const { ref, actor, token: known } = combatant(name);
      const blank = { type: "token", actor, name, img: "", hidden: false, x: 0, y: 0, elevation: 0 };
      const token = known || world.put({ ...blank, ref: `Scene.map.Token.${name}` });
      const { x, y, elevation } = world.get(token);
      world.set(ref, { token });
      world.set(token, { x: x + metres });
      return {
        type: "move.walk",
        combatant: ref,
        metres,
        drag: { from: { x, y, elevation }, to: { x: x + metres, y, elevation } },
      };
    },
    take: (name) => world.do(userOf(name), give(name)),
    end: () => world.do(gm, { type: "turn.end", ...at() }),
    current: () => fight().current?.combatant.name,
    unused: () => slotsOf(fight()).flatMap(({ by, side, delta }) => (by ? [] : `${side} ${delta}`)),
  };
}
