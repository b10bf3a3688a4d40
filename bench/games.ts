// The games that are measured, played in memory with the real rules.
import { ACTOR, fightOf, momentOf, openExchanges } from "../src/rules/index.ts";
import { TestWorld } from "../src/rules/testing.ts";
import { SEATS } from "../sandbox/server/index.ts";
import { times } from "./measure.ts";

export const SIZES = [
  { scale: 1, label: "usual table" },
  { scale: 10, label: "ten times the table" },
];

/** 5 PCs, 10 NPCs and 30 aspects, all times `scale`, in an encounter that has yet to start. */
export function table(scale: number, preset = "fourfold") {
  const world = new TestWorld(preset);
  const { gm, rules } = world;
  gm.id = SEATS.gm._id;
  world.beginStory();
  const players = times(5 * scale, (index) =>
    world.player(SEATS[`player${index + 1}`]?._id ?? `absentPlayer${String(index).padStart(4, "0")}`, {
      name: `Hero ${index + 1}`,
    }),
  );
  const npcs = times(10 * scale, (index) => world.npc(`Foe ${index + 1}`, { rating: rules.baseDifficulty }));
  world.do(gm, { type: "scene.begin", name: "The Roof of the Train" });
  const pcs = players.map(({ character }) => character);
  const owners = [...pcs, ...pcs, ...pcs, ...npcs, ...times(5 * scale, () => "")];
  const aspects = owners.map((owner, index) => world.aspect(owner, `An Aspect of Some Length, ${index + 1}`));
  const encounter = world.encounter([...pcs, ...npcs]);
  const [hero] = players;
  const fight = () => fightOf(world, encounter);
  const at = () => ({ encounter, moment: momentOf(fight().encounter) });
  const check = (more = {}) => ({
    type: "check.start",
    actor: hero.character,
    traits: world.traits(hero.character, "might", "cleverly"),
    roll: true,
    ...more,
  });
  const invoke = (card: string) => ({ type: "roll.invoke", card, side: ACTOR, aspect: aspects[0] });
  return { world, gm, hero, players, npcs, aspects, encounter, fight, at, check, invoke };
}

export type Game = ReturnType<typeof table>;

/** Plays whole checks: a roll, a paid invoke and the outcome, with the point given back. */
export function playChecks({ world, gm, hero, check, invoke }: Game, count: number): void {
  for (let played = 0; played < count; played++) {
    const card = world.do(hero, check(), 0);
    world.do(hero, invoke(card));
    world.do(gm, world.resolution(card));
    world.do(gm, { type: "points.adjust", purse: hero.character, delta: 1 });
  }
}

/** Starts the encounter, and gives the first hero the turn. */
export function firstTurn({ world, gm, hero, encounter, at }: Game): void {
  world.do(gm, { type: "encounter.start", encounter });
  world.do(gm, { type: "turn.give", combatant: world.combatant(hero.character).ref, moment: at().moment });
}

/** Has the first hero roll in their turn. Returns the open check. */
export function openTurn(game: Game): string {
  firstTurn(game);
  return game.world.do(game.hero, game.check(), 0);
}

/** Starts an encounter under All at Once. Returns its card, and commands that declare and roll for everyone. */
export function openExchange({ world, gm, encounter, fight }: Game) {
  world.do(gm, { type: "encounter.start", encounter });
  const [{ ref: card }] = openExchanges(world, encounter);
  const members = fight().members.map(({ id }) => id);
  return {
    card,
    members,
    declare: { type: "exchange.declare", card, members, action: "attack", spread: true },
    roll: { type: "exchange.roll", card, sides: members },
    dice: members.map((_, index) => ((index * 5) % 7) - 3),
  };
}
