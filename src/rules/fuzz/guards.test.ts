import { beforeAll, describe, expect, test } from "vitest";
import { decide, rehearse } from "../decide.ts";
import { commands } from "../engine/index.ts";
import { PRESETS } from "../options/index.ts";
import { say } from "../testing.ts";
import { SCRIPTS } from "./scripts/testing.ts";
import { Fuzzer, TYPES } from "./testing.ts";

/** What a player can give with no part in the matter: no character, card or turn of theirs is named. */
const OPEN_TO_ANYONE = [
  // A quick roll.
  "check.start",
  "check.hold",
  "roll.invoke",
  // Writing on an implicit scene.
  "aspect.add",
  // Handing on a free invoke that all the PCs hold.
  "aspect.invokes",
  "compel.offer",
  "question.ask",
  // While the game is being made.
  ..."issue.add issue.set issue.remove idea.add idea.set idea.remove".split(" "),
  // Once everyone has acted.
  "round.next",
];

/** What only the GM can give, whatever the player's part in the matter. */
const GM_ONLY = `
  aspect.tilt check.overrule check.reopen check.strike check.modifier check.undivided conflict.applyBlock
  challenge.start challenge.name challenge.addTask challenge.setTask challenge.removeTask challenge.resolve challenge.cancel
  contest.start contest.set contest.addSide contest.removeSide contest.setSide contest.enlist contest.score contest.cancel
  encounter.set encounter.hide encounter.start encounter.end initiative.checkAll circumstance.set turn.back round.back
  exchange.reveal exchange.obstacle exchange.strike exchange.options exchange.link exchange.rule
  exchange.apply exchange.undo exchange.cancel exchange.open
  points.away scenario.end session.start milestone.grant bargain.offer bargain.withdraw call.make call.close question.rule
  roster.add roster.remove roster.set side.name side.remove surprise.begin surprise.prepared surprise.resolve
  countdown.plan countdown.trigger countdown.dropTrigger obstacle.set obstacle.settle
  bigBad.set bigBad.form bigBad.follower bigBad.trial countdown.add countdown.set countdown.lasting countdown.remove
  story.add story.reword story.strike story.hide
  scene.park scene.cut scene.begin scene.prepare scene.play scene.end scene.explicit scene.set scene.cast
  scene.addCard scene.renameCard scene.removeCard scene.keepCard scene.returnCard scene.forgetCard
  move.placeAtBand move.placeInZone zone.add zone.set zone.remove zone.border zone.arrange pin.set pin.remove
  arrears.settle game.gather idea.make world.mend npc.keep harm.fall npc.shape npc.traits npc.make thing.make  loot.add scene.moveCard rules.change
`
  .trim()
  .split(/\s+/);

/** Values that no field of any command takes. */
const NONSENSE = [{}, [[]], "x".repeat(501), Infinity];

const worked = new Set();
const byStranger = new Set();
const byPlayer = new Set();
const takenMalformed = new Set();

function malformed(command) {
  const { entries } = commands.need(command.type).schema;
  return Object.keys(entries).flatMap((key) => [
    ...NONSENSE.map((value) => ({ ...command, [key]: value })),
    ...(entries[key].type === "optional" ? [] : [{ ...command, [key]: undefined }]),
  ]);
}

/** Before a command that works is given, tries it as each player, as a newcomer, and malformed in each field. */
function probe(world, user, command) {
  const refusal = (who, given = command) => rehearse(world, who, given, say).refusal?.key;
  if (refusal(user)) throw new Error(`${command.type} was refused: ${refusal(user)}`);
  const stranger = { id: "stranger", name: "Stranger", gm: false, character: "Actor.stranger" };
  world.put({ ...world.get(world.party()[0]), ref: stranger.character, points: 3 });
  if (!refusal(stranger)) byStranger.add(command.type);
  world.delete(stranger.character);
  if (world.users().some((each) => !each.gm && !refusal(each))) byPlayer.add(command.type);
  for (const bad of worked.has(command.type) ? [] : malformed(command)) {
    if (!/malformed|tooLong|number/.test(refusal(user, bad))) takenMalformed.add(JSON.stringify(bad));
  }
  worked.add(command.type);
}

describe("every command", () => {
  beforeAll(() => {
    for (const script of SCRIPTS) script(probe);
    const unseen = () => TYPES.filter((type) => !(GM_ONLY.includes(type) ? worked : byPlayer).has(type));
    for (let seed = 1; seed <= Number(process.env.FUZZ ?? 1) || (unseen().length > 0 && seed <= 20); seed++) {
      for (const preset of Object.keys(PRESETS)) {
        const fuzzer = new Fuzzer(preset, seed);
        const { world, players } = fuzzer;
        fuzzer.play(1000, ({ user, command }, give) => {
          probe(world, user, command);
          give();
          // What chance has not come to yet is looked for in every state.
          const rare = fuzzer.pick(unseen());
          const found = rare && fuzzer.working(rare, [world.gm, ...players]);
          if (found) probe(world, found.user, found.command);
        });
      }
    }
  }, 600_000);

  test("has worked for someone, in a random game or a script", () => {
    expect(TYPES.filter((type) => !worked.has(type))).toEqual([]);
  });

  test("has worked for a player, unless it is the GM's alone", () => {
    expect(TYPES.filter((type) => !byPlayer.has(type)).toSorted()).toEqual(GM_ONLY.toSorted());
  });

  test("is refused to a player who has no part in it, unless it is open to anyone", () => {
    expect([...byStranger].toSorted()).toEqual(OPEN_TO_ANYONE.toSorted());
  });

  test("is refused when a field is malformed or missing", () => {
    expect([...takenMalformed]).toEqual([]);
  });
});

test.each([undefined, null, 7, "undo", [], {}, { type: 7 }, { type: "constructor" }, { type: "__proto__" }])(
  "%j is refused as no command",
  (command) => {
    const { world } = new Fuzzer("fourfold", 1);
    expect(world.refusal(world.gm, command)).toBe("malformed");
  },
);

test.each([[[]], [[[1, 1, 1]]], [[[1, 1, 1, 2]]], [[[1, 1, 1, 0.5]]]])("the dice %j are refused", (dice) => {
  const { world, players } = new Fuzzer("fourfold", 1);
  const order = { id: world.newId(), user: players[0], command: { type: "check.start", actor: "" }, dice };
  expect(decide(world, order, say).refusal.key).toBe("changed");
});
