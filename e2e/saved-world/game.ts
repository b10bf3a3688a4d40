import type { Page } from "@playwright/test";
import { director } from "../guards/stage.ts";
import { useRules, wholeCards } from "../play.ts";
import { parkExchange, playContests } from "./groups.ts";
import { parkFight } from "./yard.ts";
import { parkScene } from "./prep.ts";
import { playStunts } from "./stunts.ts";
import { LATEST } from "./worlds.ts";
import { editStory } from "./story.ts";
import { playMaking } from "./making.ts";
import { playOpposition } from "./opposition.ts";
import { playThings } from "./things.ts";
import { playTracks } from "./tracks.ts";

/** The game that a saved world holds. `scripts/saved-world.test.ts` says what it must use. */
export async function playGame(gm: Page, player: Page): Promise<void> {
  const [give, ask] = [director(gm).give, director(player).give];
  const get = (code: string): Promise<string> => gm.evaluate(code);
  const actor = (name: string) => get(`game.actors.getName("${name}").uuid`);
  const traits = (who: string, ...names: string[]) =>
    Promise.all(names.map((name) => get(`fromUuidSync("${who}").items.getName("${name}").id`)));
  const newest = (collection: string) => get(`game.${collection}.contents.at(-1).uuid`);
  const encounter = async () => get("Combat.implementation.create({ active: true }).then(({ uuid }) => uuid)");
  const [wren, bram, guard] = [await actor("Wren"), await actor("Bram"), await actor("Railway Guard")];

  await wholeCards(gm);
  await playStunts(gm);
  await parkFight(gm);
  await useRules(gm, "fourfold", { version: LATEST });
  await parkExchange(gm);
  await parkScene(gm);
  await give("scene.begin", { name: "The Roof of the Train" });
  await give("aspect.add", { text: "Blinding Smoke" });
  await give("aspect.add", { text: "A Loose Coupling", hidden: true });
  await give("countdown.add", { name: "The Tunnel" });
  await editStory(gm);
  await gm.evaluate(async () => {
    const hero = game.actors.getName("Wren");
    await hero.createEmbeddedDocuments("Item", [{ type: "stunt", name: "Sure-Footed" }]);
    await Item.implementation.create({ type: "extra", name: "Signal lamp" });
    const token = await game.actors.getName("Railway Guard").getTokenDocument({ x: 300, y: 300 });
    await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  const sentry = await get("game.scenes.active.tokens.contents.at(-1).actor.uuid");
  await get(`fromUuidSync("${sentry}").update({ "system.rating": 5 }).then(() => "")`);
  await give("aspect.add", { to: sentry, text: "Soaked Through", kind: "status" });

  const trouble = await get(`fromUuidSync("${wren}").itemTypes.aspect[1].uuid`);
  const secret = await get(
    `fromUuidSync("${await actor("The Roof of the Train")}").items.getName("A Loose Coupling").uuid`,
  );
  await give("compel.answer", {
    card: await give("compel.offer", { who: wren, aspect: secret, complication: "The car sways" }),
    accept: true,
  });
  await give("compel.offer", { who: wren, aspect: trouble });
  await give("points.adjust", { purse: bram, delta: 1 });
  await give("undo", {
    id: await get(`Object.values(game.actors.get("fourfoldCampaign").system.log).sort((a, b) => b.seq - a.seq)[0].id`),
  });
  await ask("question.ask", { text: "Is there a ladder?" });
  await give("call.make", { actors: [bram], text: "Keep your footing" });
  await give(
    "check.start",
    { actor: bram, traits: await traits(bram, "Might", "Boldly"), difficulty: 12, roll: true },
    -2,
  );
  await gm.locator(`#combat [data-command*='"check.resolve"']`).first().click();
  await gm.waitForFunction("!game.messages.contents.at(-1).system.open");
  await give("bargain.offer", { card: await newest("messages"), price: "You lose your hat" });
  await give("session.start");
  await playTracks(gm);
  await playOpposition(gm);
  await playThings(gm);
  await playMaking(gm);
  await playContests(gm);

  const scuffle = await encounter();
  await give("encounter.set", { encounter: scuffle, order: "simultaneous" });
  await give("roster.add", { encounter: scuffle, actors: [bram, guard] });
  await give("encounter.start", { encounter: scuffle });
  await give("encounter.end", { encounter: scuffle });

  const fight = await encounter();
  await give("roster.add", { encounter: fight, actors: [wren, bram, guard] });
  await give("points.away", { actor: bram, away: true });
  await give("surprise.begin", { encounter: fight, side: "npcs" });
  const sides = await gm.evaluate("game.messages.contents.at(-1).system.sides.map(({ id }) => id)");
  await give("surprise.roll", { card: await newest("messages"), sides }, 0, 0, 0);
  await give("surprise.resolve", { card: await newest("messages"), surprised: false });
  await give("initiative.checkAll", { encounter: fight, npcsOnly: false }, 3, 2, -3);
  await give("encounter.start", { encounter: fight });
  await gm.locator("#combat").getByRole("button", { name: "Take with Wren" }).click();
  await gm.locator("#combat .ff-turn").waitFor();
  const sneaking = await traits(wren, "Agility", "Covertly");
  await give("check.start", { actor: wren, traits: sneaking, action: "overcome", difficulty: 10, roll: true }, 0);
}
