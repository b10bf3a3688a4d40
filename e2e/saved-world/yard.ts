import type { Page } from "@playwright/test";
import { momentOf } from "../../src/rules/index.ts";
import { director, press } from "../guards/stage.ts";
import { useRules } from "../play.ts";

/** Ends a scene, and keeps one of its index cards for later. */
async function keepCard(gm: Page): Promise<void> {
  const { give, get, actor, item } = director(gm);
  await give("scene.begin", { name: "The Station" });
  const situation = await actor("The Station");
  await give("scene.addCard", { situation, name: "Waiting room" });
  const card = await get(`fromUuidSync("${situation}").system.cards[0].id`);
  await give("aspect.add", { to: situation, slot: card, text: "Stove Still Warm", tilt: "beneficial" });
  await give("aspect.invokes", { aspect: await item(situation, "Stove Still Warm"), to: "pcs" });
  await give("scene.keepCard", { situation, card, keep: true });
  await give("scene.end", { situation });
}

/** Zones with a border, a pin on the map, and countdowns that are hidden or that outlast the scene. */
async function setStage(gm: Page): Promise<string[]> {
  const { give, get, actor, item } = director(gm);
  await give("scene.begin", { name: "The Yard" });
  const [situation, map] = [await actor("The Yard"), await get("game.scenes.active.uuid")];
  await give("scene.set", { situation, map });
  for (const name of ["Platform", "Tracks"]) await give("zone.add", { name });
  const [from, to] = await gm.evaluate<string[]>(`fromUuidSync("${situation}").system.cards.map(({ id }) => id)`);
  await give("zone.arrange", { zone: to, column: 1, row: 1 });
  await give("zone.border", { from, to, rating: 2 });
  await give("scene.keepCard", { situation, card: from, keep: true });
  await give("aspect.add", { text: "Stacked Sleepers" });
  await give("pin.set", { item: await item(situation, "Stacked Sleepers"), on: map, x: 200, y: 300 });
  await give("countdown.add", { name: "The Express", hidden: true });
  await give("countdown.add", { name: "The Strike", hidden: true });
  const track = await item(situation, "The Strike");
  await give("countdown.trigger", { track, on: "story", text: "A shot is fired" });
  await give("countdown.lasting", { track, lasting: true });
  return [from, to];
}

/** A fight in zones, parked in the middle of an attack that has a weapon, a reroll and a block against it. */
export async function parkFight(gm: Page): Promise<void> {
  const { give, get, actor, item, combatant, encounter: newEncounter } = director(gm);
  await useRules(gm, "fourfold", { space: "zones", order: "free" });
  await keepCard(gm);
  const [zone] = await setStage(gm);
  const names = ["Wren", "Bram", "Railway Guard", "Inspector Quill"];
  const [wren, bram, guard, quill] = await Promise.all(names.map(actor));
  const encounter = await newEncounter();
  await give("roster.add", { encounter, actors: [wren, bram, guard, quill] });
  await give("side.name", { encounter, name: "The police" });
  const side = await get(`fromUuidSync("${encounter}").system.sides.at(-1).id`);
  await give("roster.set", { combatant: await combatant(quill), side, advantage: true });
  await give("encounter.set", { encounter, mood: "mental", modifier: 1, limit: 5 });
  for (const who of [wren, bram, guard]) await give("move.placeInZone", { combatant: await combatant(who), zone });
  await give("encounter.start", { encounter });

  const moment = async () => momentOf(await gm.evaluate(`fromUuidSync("${encounter}").system.toObject()`));
  const turnOf = async (who: string) => give("turn.give", { combatant: await combatant(who), moment: await moment() });
  const endTurn = async () => give("turn.end", { encounter, moment: await moment() });
  const sentry = await get(`fromUuidSync("${await combatant(guard)}").actor.uuid`);
  await turnOf(wren);
  await give("conflict.fullDefence", { actor: wren });
  if (await get(`fromUuidSync("${encounter}").system.current`)) await endTurn();
  await turnOf(guard);
  await press(gm, await give("check.start", { actor: sentry, action: "block", roll: true }, 2), "check.resolve");
  if (await get(`fromUuidSync("${encounter}").system.current`)) await endTurn();

  await turnOf(bram);
  const gear = await item(bram, "Signal pistol");
  await give("gear.hold", { gear, inHand: true });
  const traits = await Promise.all(["Might", "Boldly"].map(async (name) => (await item(bram, name)).slice(-16)));
  const card = await give("check.start", { actor: bram, traits, opponents: [sentry], action: "attack", roll: false });
  await give("check.weapon", { card, weapon: gear });

  await give("check.roll", { card }, -2, 0);
  const aspect = await item(await actor("The Yard"), "Stacked Sleepers");
  await give("roll.invoke", { card, side: "actor", aspect, reroll: true }, 1);
  await give("check.hold", { card, hold: true });
  await give("points.away", { actor: wren, away: true });
  await give("scene.park", { situation: await actor("The Yard"), staying: [] });
}
