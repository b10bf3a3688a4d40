import { director, idOf, openSheets, press, tour } from "./guards/stage.ts";
import { AWKWARD, injections, typeEverywhere } from "./guards/text.ts";
import { notice, seats, tracker, useRules } from "./play.ts";
import { playGame } from "./saved-world/game.ts";
import { ledger, openTable, theTable } from "./scenes.ts";
import { expect, reload, test } from "./table.ts";

test.describe.configure({ timeout: 300_000 });

test("every text field keeps markup, right-to-left text and emoji as text, and refuses too much", async ({ table }) => {
  const [gm, player] = await seats(table, ["gm", "player1"]);
  const { give, get, actor, item, encounter, sides, combatant } = director(gm);
  const [wren, bram, guard] = [await actor("Wren"), await actor("Bram"), await actor("Railway Guard")];
  await useRules(gm, "condensed", { block: true });
  await give("person.complete", { actors: [wren, bram] });
  await give("scene.play", { situation: await actor("The Mail Car") });
  await get(
    `fromUuidSync("${wren}").createEmbeddedDocuments("Item", [{ type: "stunt", name: "Knack", system: { effect: "bonus" } }]).then(() => "")`,
  );
  await get(`Actor.create({ name: "Nobody Yet", type: "npc" }).then(() => "")`);
  await give("countdown.add", { name: "The Tunnel" });
  await give("zone.add", { name: "The Roof" });
  const traits = [idOf(await item(wren, "Notice"))];
  const check = (input, dice) => give("check.start", { actor: wren, traits, ...input }, dice);
  await press(gm, await check({ difficulty: 9 }, 0), "check.resolve");
  await press(gm, await check({ difficulty: 0 }, 4), "check.resolve");
  await check({ action: "advantage" }, 0);
  await give("roll.invoke", {
    card: await check({}, 0),
    side: "actor",
    aspect: await item(wren, "Raised on the Rooftops"),
  });
  await give("compel.offer", { who: wren, aspect: await item(wren, "Owes the Wrong People") });
  await give("contest.start");
  await give("challenge.start");
  const fight = await encounter();
  await give("roster.add", { encounter: fight, actors: [wren, bram, guard] });
  await give("side.name", { encounter: fight, name: "Passengers" });
  await give("initiative.bid", { combatant: await combatant(wren), bid: true });
  await give("encounter.start", { encounter: fight });
  await openTable(gm, player);
  for (const page of [gm, player]) await openSheets(page);

  const look = `() => (${typeEverywhere})(${JSON.stringify(AWKWARD)})`;
  const lines = [...(await tour(gm, look)), ...(await tour(player, look))];
  await give("encounter.set", { encounter: fight, order: "simultaneous" });
  const card = await get(`game.messages.find(({ type }) => type === "exchange").uuid`);
  await give("exchange.options", { card, method: "rolls" });
  await give("exchange.declare", { card, members: [idOf(await combatant(bram))], action: "advantage" });
  expect(await sides(card)).toHaveLength(1);
  lines.push(...(await tour(gm, look)));

  expect(lines.filter((line) => !line.endsWith(": ok"))).toEqual([]);
  expect(new Set(lines).size).toBeGreaterThan(30);
  for (const page of [gm, player]) expect(await tour(page, String(injections))).toEqual([]);
  await expect(theTable(player)).toContainText(AWKWARD);
});

test("none of the GM's secrets is in a player's page", async ({ table }) => {
  const [gm, player, other] = await seats(table, ["gm", "player1", "player2"]);
  const { give, get, actor, item, encounter, combatant, sides } = director(gm);
  const [wren, bram, guard] = [await actor("Wren"), await actor("Bram"), await actor("Railway Guard")];
  await give("scene.play", { situation: await actor("The Mail Car") });
  await gm.evaluate(async () => {
    const items = [
      { type: "aspect", name: "SECRET own aspect" },
      { type: "trait", name: "SECRET trait", system: { rating: 9 } },
      { type: "stunt", name: "SECRET stunt", system: { effect: "bonus", cost: 1 } },
      { type: "extra", name: "SECRET weapon", system: { weapon: 1, inHand: true } },
    ];
    for (const name of ["SECRET spy", "SECRET guest", "SECRET dragon"]) {
      await Actor.create({ name, type: "npc", img: "icons/placeholder.svg?SECRET", items });
    }
    await game.actors.getName("Wren").update({ "system.gmNotes": "<p>SECRET note on a character</p>" });
    const notes = '<p>Open</p><section class="secret"><p>SECRET block</p></section>';
    await game.actors.getName("Railway Guard").update({ "system.notes": notes, "ownership.default": 2 });
    await game.actors.getName("The Mail Car").update({ "system.notes": "<p>SECRET note on a scene</p>" });
  });
  const [spy, guest, scene] = [await actor("SECRET spy"), await actor("SECRET guest"), await actor("The Mail Car")];
  const hidden = async (to, text, more = {}) => {
    await give("aspect.add", { to, text, hidden: true, ...more });
    return item(to, text);
  };
  await give("points.adjust", { purse: "Actor.fourfoldCampaign", delta: 20 });
  await give("scene.addCard", { situation: scene, name: "SECRET card" });
  const trap = await hidden(scene, "SECRET trap", {
    slot: await get(`fromUuidSync("${scene}").system.cards.at(-1).id`),
  });
  const curse = await hidden(wren, "SECRET curse");
  await hidden(guard, "SECRET status", { kind: "status" });
  await hidden("Actor.fourfoldCampaign", "SECRET plot");
  await give("aspect.mark", { aspect: trap, mark: "problem", on: true });
  await give("countdown.add", { name: "SECRET countdown", hidden: true });
  await give("scene.prepare", { name: "SECRET next scene" });
  await give("scene.cast", { situation: scene, actor: guest, hidden: true });
  await give("roster.add", { encounter: await encounter(), actors: [await actor("SECRET dragon")] });
  const fight = await encounter();
  await give("roster.add", { encounter: fight, actors: [wren, bram, guard, spy] });
  await give("roster.set", { combatant: await combatant(spy), hidden: true });

  const leaks = `async () => {
    const values = [...document.querySelectorAll("input")].map(({ value }) => value);
    const said = game.messages.map(({ content, speaker }) => content + speaker.alias);
    return [document.documentElement.outerHTML, ...values, ...said].join().match(/.{0,120}(SECRET|\\b73\\b(?!\\.|px|%)).{0,30}/gs) ?? [];
  }`;
  await openTable(player, other);
  await openSheets(player);
  const expectNoLeak = async () => {
    await give("points.adjust", { purse: "Actor.fourfoldCampaign", delta: 1 });
    const held = `game.actors.get("fourfoldCampaign").system.points`;
    for (const page of [player, other]) {
      await page.waitForFunction(`${held} === ${await get(held)}`);
      expect.soft(await tour(page, leaks)).toEqual([]);
    }
  };
  const asSpy = { actor: spy, traits: [idOf(await item(spy, "SECRET trait"))] };
  const asWren = { actor: wren, traits: [idOf(await item(wren, "Agility")), idOf(await item(wren, "Boldly"))] };
  const [own, stunt] = [await item(spy, "SECRET own aspect"), await item(spy, "SECRET stunt")];
  const boost = async (card, side) => {
    for (const aspect of [own, trap]) await give("roll.invoke", { card, side, aspect });
    await give("stunt.apply", { card, side, stunt });
  };
  const seat = idOf(await combatant(spy));

  const ambush = await give("surprise.begin", { encounter: fight, side: "npcs" });
  await give("surprise.roll", { card: ambush, sides: await sides(ambush) }, 4, 4, -4, -4);
  await boost(ambush, seat);
  await boost(await give("initiative.checkAll", { encounter: fight, npcsOnly: false }, -4, -4, -4, 4), seat);
  await give("call.make", { actors: [wren, spy], secret: true, difficulty: 73 });
  await give("compel.offer", { who: wren, aspect: curse });
  await expectNoLeak();

  await give("encounter.start", { encounter: fight });
  const attack = await give("check.start", { ...asSpy, opponents: [wren] }, -2);
  await boost(attack, "actor");
  await give("conflict.assist", { card: attack, actor: guest });
  await give("check.defend", { card: attack, side: (await sides(attack))[1], traits: asWren.traits }, 1);
  await press(gm, await give("check.start", { ...asSpy, action: "block" }, 0), "check.resolve");
  const advantage = await give("check.start", { ...asSpy, action: "advantage" }, 2);
  await give("check.subject", { card: advantage, text: "SECRET advantage" });
  await give("check.start", { ...asWren, action: "attack" }, 0);
  await give("check.start", { ...asWren, opponents: [spy] }, 0);
  for (const mode of ["gm", "blind", "self"]) {
    const card = await give("check.start", { actor: guard, mode, difficulty: 73 }, 0);
    await give("check.narrate", { card, text: "SECRET narration" });
    await press(gm, card, "check.resolve");
  }
  const contest = await give("contest.start");
  const opposition = await get(`fromUuidSync("${contest}").system.contenders[1].id`);
  await give("contest.enlist", { card: contest, actor: spy, contender: opposition });
  await give("contest.roll", { card: contest, ...asSpy }, 0);
  await boost(contest, (await sides(contest)).at(-1));
  const challenge = await give("challenge.start");
  await give("challenge.addTask", { card: challenge, name: "Pick the lock" });
  await give("challenge.roll", { card: challenge, task: (await sides(challenge))[0], ...asSpy }, 4);
  await expectNoLeak();

  await press(gm, attack, "check.resolve");
  await press(gm, advantage, "check.resolve");
  await press(gm, challenge, "challenge.resolve");
  await press(gm, contest, "contest.score");
  const card = await give("encounter.set", { encounter: fight, order: "simultaneous" });
  const targets = [idOf(await combatant(wren))];
  const plan = { card, action: "attack", targets };
  await give("exchange.declare", { ...plan, members: [seat], text: "SECRET deed" });
  await give("exchange.declare", {
    ...plan,
    members: [idOf(await combatant(guard))],
    secret: true,
    text: "SECRET plan",
  });
  await expectNoLeak();

  await give("exchange.strike", { card, side: idOf(await combatant(guard)) });
  await give("exchange.reveal", { card });
  await give("exchange.roll", { card, sides: [seat] }, 4);
  await boost(card, seat);
  await press(gm, card, "exchange.apply");
  await expectNoLeak();

  await give("encounter.end", { encounter: fight });
  await give("scene.end", { situation: scene });
  await expectNoLeak();
  expect(await get(`(${leaks})().then(({ length }) => length)`), "the GM's own page").toBeGreaterThan(10);
});

test("a damaged card of any type, log record or setting says so, and takes nothing else down", async ({ table }) => {
  const [gm, player] = await seats(table, ["gm", "player1"]);
  await playGame(gm, player);
  await openTable(gm, player);
  const types = await gm.evaluate(async () => {
    const cards = new Map(game.messages.map((message) => [message.type, message]));
    // Each keeps its references to its sides, and loses the sides, or what it is about.
    const damage = {
      open: true,
      sides: [],
      who: "Actor.nobody",
      check: "nonsense",
      encounter: "nonsense",
      called: [{}],
    };
    for (const message of cards.values()) await message.update({ system: damage });
    const campaign = game.actors.get("fourfoldCampaign");
    const keys = Object.keys(campaign.system.log).slice(-2);
    await campaign.update(Object.fromEntries(keys.map((key) => [`system.log.${key}.steps`, "[{"])));
    return [...cards.keys()];
  });
  expect(types.toSorted()).toEqual(await gm.evaluate("Object.keys(CONFIG.ChatMessage.dataModels).toSorted()"));
  await expect(await ledger(gm)).toContainText("This record is damaged");
  await expect(player.locator("#chat")).toContainText("This card’s data is damaged");
  for (const page of [gm, player]) {
    await tour(page, "async () => []");
    await expect(page.locator("#chat .ff-card")).toHaveCount(await page.evaluate("game.messages.size"));
  }

  table.expectError(/rules could not be read/);
  await gm.evaluate(() => game.settings.set("fourfold", "rules", '{"dice":'));
  await gm.evaluate(() => game.settings.set("fourfold", "referee", "nonsense"));
  await reload(gm);
  await expect(notice(gm, "rules could not be read")).toBeVisible();
  await expect(tracker(gm)).toContainText("Round 1");

  const [{ give, actor, get }, playing] = [director(gm), director(player)];
  await press(player, await playing.give("check.start", { actor: "", rating: 7 }, 1), "check.resolve");
  await playing.give("conflict.concede", { actor: await actor("Wren") });
  await give("scene.end", { situation: await get(`game.actors.get("fourfoldCampaign").system.situation`) });
  await expect(tracker(player).locator(".ff-card.ff-open")).toHaveCount(0);

  await gm.evaluate(() => game.settings.set("fourfold", "format", "nonsense"));
  await expect(notice(player, "nothing can be played or changed")).toBeVisible();
  await expect(theTable(player)).toContainText("Wren");
});
