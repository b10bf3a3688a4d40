// The usual table, in a world that has been played in for years.
import { idOf } from "../src/rules/index.ts";
import { firstTurn, openTurn, table } from "./games.ts";
import { times } from "./measure.ts";
import { saved } from "./saved.ts";

const sized = (prefix: string, index: number): string => prefix + String(index).padStart(16 - prefix.length, "0");

/** A hero's turn, on a map, with an open check if they have `rolled`. With `big`, there is also all that has piled up. */
export function worldOf({ big = false, scale = 1, rolled = true }) {
  const game = table(scale);
  const { world, gm, hero, check, npcs } = game;
  const many = (count: number) => (big ? count : 0);
  const extras = times(many(2000), (index) => world.npc(`Extra ${index + 1}`));
  times(many(100), (index) => world.aspect(world.do(gm, { type: "scene.prepare", name: `Scene ${index}` }), "Dark"));
  times(many(300), () => world.do(hero, check(), 0));
  (rolled ? openTurn : firstTurn)(game);
  // Fights that were begun, and left for the next without being ended.
  const old = times(many(20), (index) =>
    world.encounter([...world.party(), ...extras.slice(index * 10, index * 10 + 10)]),
  );
  for (const encounter of old) world.set(encounter, { round: 3 });

  const snapshot = saved(game, { messages: many(5000) });
  for (const combat of snapshot.combats) combat.active = combat._id === idOf(game.encounter);
  const tokens = [...npcs, ...extras.slice(0, 190)].map((actor, index) => ({
    _id: sized("token", index),
    name: world.get(actor).name,
    actorId: idOf(actor),
    x: (index % 20) * 100,
    y: Math.floor(index / 20) * 100,
  }));
  return { ...snapshot, scenes: [{ _id: sized("map", 0), name: "Map", active: true, tokens }] };
}
