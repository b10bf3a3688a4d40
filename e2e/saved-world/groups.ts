import type { Page } from "@playwright/test";
import { director, idOf, press } from "../guards/stage.ts";

/** A contest with one exchange scored and an advantage made in the next with an invoke and a stunt, and a challenge with a task. */
export async function playContests(gm: Page): Promise<void> {
  const { give, get, actor, item } = director(gm);
  const bram = await actor("Bram");
  const traits = [idOf(await item(bram, "Might")), idOf(await item(bram, "Boldly"))];
  const card = await give("contest.start");
  await give("contest.set", { card, name: "The Chase", goal: 4 });
  const [own, other] = await gm.evaluate<string[]>(`fromUuidSync("${card}").system.contenders.map(({ id }) => id)`);
  await give("contest.enlist", { card, actor: bram, contender: own });
  await give("contest.setSide", { card, contender: other, number: 7 });
  await give("contest.roll", { card, actor: bram, traits }, 1);
  await press(gm, card, "contest.score");
  const check = await give("contest.advantage", { card, actor: bram, traits }, 3);
  await give("check.subject", { card: check, text: "Loose Gravel" });
  const aspect = await get(`fromUuidSync("${bram}").itemTypes.aspect[0].uuid`);
  await give("roll.invoke", { card: check, side: "actor", aspect });
  await give("stunt.apply", { card: check, side: "actor", stunt: await item(bram, "Hold the Line"), row: 2 });
  await press(gm, check, "check.resolve");
  await give("compel.answer", { card: await give("compel.offer", { who: bram, aspect }), accept: true });
  await give("challenge.addTask", { card: await give("challenge.start"), name: "Uncouple the car" });
}

/** A simultaneous exchange that binds two fighters, parked while a hit waits. No scene may be in play. */
export async function parkExchange(gm: Page): Promise<void> {
  const { give, get, actor, item, combatant, encounter: newEncounter } = director(gm);
  const actors = await Promise.all(["Bram", "Wren", "Railway Guard", "Inspector Quill"].map(actor));
  await give("scene.begin", { name: "The Goods Shed" });
  const encounter = await newEncounter();
  await give("encounter.set", { encounter, order: "simultaneous" });
  await give("roster.add", { encounter, actors });
  const card = await give("encounter.start", { encounter });
  const [bram, wren, guard, quill] = await Promise.all(actors.map(async (who) => idOf(await combatant(who))));
  await give("exchange.options", { card, method: "rolls", ties: "binding" });
  const traits = async (who: string, ...names: string[]) =>
    Promise.all(names.map(async (name) => idOf(await item(who, name))));
  const attack = async (who: string, target: string, more = {}) =>
    give("exchange.declare", { card, members: [who], action: "attack", targets: [target], ...more });
  await give("exchange.obstacle", { card, name: "Low bridge", score: 8, targets: [] });
  await attack(bram, guard, { traits: await traits(actors[0], "Might", "Boldly") });
  await attack(wren, quill, { traits: await traits(actors[1], "Agility", "Covertly") });
  await attack(guard, bram);
  await attack(quill, wren);
  await give("exchange.link", { card, from: `${bram}-0`, to: `${guard}-0`, kind: "oppose" });
  const base = async (id: string) =>
    Number(await get(`fromUuidSync("${card}").system.sides.find(({ id }) => id === "${id}").base`));
  const lead = (await base(bram)) - (await base(guard));
  const [ours, theirs] = [-Math.ceil(lead / 2), Math.floor(lead / 2)];
  await give("exchange.roll", { card, sides: [bram] }, ours);
  await give("exchange.roll", { card, sides: [guard] }, theirs);
  await give("exchange.roll", { card, sides: [wren] }, 4);
  await give("exchange.roll", { card, sides: [quill] }, -2);
  await press(gm, card, "exchange.apply");
  await give("scene.park", { situation: await actor("The Goods Shed"), staying: [] });
}
