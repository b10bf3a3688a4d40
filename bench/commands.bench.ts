// What the referee spends deciding a command, log record included.
import { expect } from "@playwright/test";
import { blankFaces } from "../src/rules/base/index.ts";
import { rehearse, revisionOf } from "../src/rules/index.ts";
import { say } from "../src/rules/testing.ts";
import { openExchange, playChecks, SIZES, table, type Game } from "./games.ts";
import { cpuTime, type Reading } from "./measure.ts";
import { slowestCases } from "./random-games.ts";
import { decider } from "./shipped.ts";

/** Times a command and then plays it. The key of each time is the command's type, unless `name` is given. */
function stopwatch({ world }: Game, runs: number, costs: Map<string, number>) {
  return (user, command, { name = command.type, rolls = [] } = {}) => {
    const dice = rehearse(world, user, command, say).rolls.map(blankFaces);
    const run = decider(world, { user, command, dice });
    expect(run().changes?.length, `${name} takes effect`).toBeGreaterThan(0);
    costs.set(name, cpuTime(run, runs));
    return world.do(user, command, ...rolls);
  };
}

function turns(game: Game, time): void {
  const { world, gm, hero, npcs, aspects, encounter, at, check, invoke } = game;
  time(hero, { type: "aspect.add", text: "Blinding Smoke" });
  time(gm, { type: "points.adjust", purse: hero.character, delta: 1 });
  time(gm, { type: "compel.offer", who: hero.character, aspect: aspects[0] });
  time(gm, { type: "roster.add", encounter, actors: [npcs[0]] });
  world.undoLast();
  time(gm, { type: "encounter.start", encounter });
  time(gm, { type: "turn.give", combatant: world.combatant(hero.character).ref, moment: at().moment });
  const card = time(hero, check({ opponents: [npcs[0]], action: "attack" }));
  time(gm, { type: "check.defend", card, side: world.get(card).targets[0].side });
  time(hero, invoke(card));
  time(gm, world.resolution(card));
  time(gm, { type: "undo", id: world.records[0].id });
  world.do(gm, world.resolution(card));
  time(hero, { type: "turn.end", ...at() });
  time(gm, { type: "round.next", ...at() });
  time(gm, { type: "encounter.end", encounter });
  time(gm, { type: "scene.end", situation: world.get("Actor.fourfoldCampaign").situation });
}

function exchange(game: Game, time): void {
  const { world, gm, hero, aspects } = game;
  const { card, members, declare, roll, dice } = openExchange(game);
  time(gm, declare, { name: "exchange.declare, for everyone" });
  time(hero, { ...declare, spread: false, members: [members[0]], targets: [members.at(-1)] });
  time(gm, roll, { name: "exchange.roll, for everyone", rolls: dice });
  time(
    hero,
    { type: "roll.invoke", card, side: members[0], aspect: aspects[0] },
    { name: "roll.invoke, in an exchange" },
  );
  const revision = revisionOf(world, world.get(card));
  time(gm, { type: "exchange.apply", card, revision });
}

/** The slowest case of each kind of command. One that is far within the budget is timed only briefly. */
function randomCosts(scale: number): Map<string, number> {
  const costOf = (run): number => {
    const rough = cpuTime(run, 5);
    return rough < scale / 2 ? rough : cpuTime(run, 400 / scale);
  };
  const cases = slowestCases(scale, scale === 1 ? 600 : 150);
  return new Map([...cases].map(([type, runs]) => [type, Math.max(...runs.map(costOf))]));
}

/** The slowest command, an invoke, and any other that misses the budget. */
function readings(costs: Map<string, number>, label: string, budget: number): Reading[] {
  return [...costs]
    .toSorted((a, b) => b[1] - a[1])
    .filter(([name, value], index) => index === 0 || name === "roll.invoke" || value > budget)
    .map(([name, value], index) => ({
      name: `${index === 0 ? `Slowest of ${costs.size} commands` : "A command"} (${name}), ${label}`,
      value,
      budget,
      unit: "ms",
    }));
}

export default function measure(): Reading[] {
  // These come first, so that the rules have met every kind of entity before the set games, as they will have in play.
  const random = SIZES.flatMap(({ scale, label }) => readings(randomCosts(scale), `random games, ${label}`, scale));
  const games = [...SIZES, { scale: 1, label: "usual table, after 1,000 checks", checks: 1000 }];
  const set = games.flatMap(({ scale, label, checks = 0 }) => {
    const costs = new Map<string, number>();
    const [plain, together] = [table(scale), table(scale, "allAtOnce")];
    playChecks(plain, checks);
    turns(plain, stopwatch(plain, 400 / scale, costs));
    if (checks === 0) exchange(together, stopwatch(together, 400 / scale, costs));
    return readings(costs, label, scale);
  });
  return [...set, ...random];
}
