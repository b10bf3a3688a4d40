import { PRESETS } from "../../options/index.ts";
import { TestWorld } from "../../testing.ts";
import { SCRIPTS } from "../scripts/testing.ts";
import { Fuzzer } from "../testing.ts";

/** The most commands in an example. One that takes another back needs that one in the log. */
const LONGEST = 3;

const momentIn = ({ entities, rules, owners, users }, user, command) => ({
  state: { entities: [...entities.values()], rules, owners: new Map(owners), users: structuredClone(users()) },
  step: { user: user.id, command },
});

/** A world in the state in which an example begins, with an empty log. */
export function worldOfExample({ state: { entities, rules, owners, users } }) {
  const world = Object.assign(new TestWorld(), { rules, owners });
  for (const entity of entities) world.put(entity);
  world.users().splice(0, 1, ...users);
  // Its ids must differ from those that made the state.
  const { newId } = world;
  world.newId = () => `X${newId().slice(1)}`;
  return world;
}

function works(example): boolean {
  const world = worldOfExample(example);
  const userOf = (id) => world.users().find((user) => user.id === id);
  return example.steps.every(({ user, command }) => world.try(userOf(user), command).changes?.length);
}

/**
 * For each of these types of command, a state and the few commands from there that end in one of that type, and that all
 * take effect. They come from the scripts, and then from random games. A type that neither reaches is left out.
 */
export function examplesOf(types, seed = 1) {
  const examples = new Map();
  const missing = () => types.filter((type) => !examples.has(type));
  const keep = (moments) => {
    const { type } = moments.at(-1).step.command;
    for (let length = 1; length <= LONGEST && types.includes(type) && !examples.has(type); length++) {
      const last = moments.slice(-length);
      const example = { state: last[0].state, steps: last.map(({ step }) => step) };
      if (works(example)) examples.set(type, example);
    }
  };

  for (const script of SCRIPTS) {
    const moments = [];
    script((world, user, command) => {
      moments.push(momentIn(world, user, command));
      keep(moments);
    });
  }
  const presets = Object.keys(PRESETS);
  for (let game = 0; missing().length > 0 && game < 10 * presets.length; game++) {
    const fuzzer = new Fuzzer(presets[game % presets.length], seed + game);
    const { world, players } = fuzzer;
    let moments = [];
    fuzzer.play(300, ({ user, command }, give) => {
      moments = [...moments.slice(1 - LONGEST), momentIn(world, user, command)];
      keep(moments);
      give();
      const rare = fuzzer.pick(missing());
      const found = rare && fuzzer.working(rare, [world.gm, ...players]);
      if (found) keep([...moments, momentIn(world, found.user, found.command)]);
    });
  }
  return examples;
}
