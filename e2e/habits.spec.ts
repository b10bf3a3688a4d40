import type { Locator, Page } from "@playwright/test";
import { give } from "./people.ts";
import { button, chip, gather, lastCard, notice, roll, row, seats, totals, tracker, turn, useRules } from "./play.ts";
import { directoryEntry, expect, loadDice, openActor, openTab, placeToken, say, test, token } from "./table.ts";

const slot = (page: Page, number: number): Locator => page.locator(`#hotbar [data-slot="${number}"]`);
const panel = (page: Page): Locator => page.locator("#players .ff-players");
const messages = (page: Page) => expect.poll(() => page.evaluate("game.messages.size"));
const show = (page: Page, actor: string, item: string) =>
  page.evaluate(([owner, name]) => game.system.api.show(game.actors.getName(owner).items.getName(name)), [actor, item]);
test("/fate makes a quick roll or a character's check, in the chosen mode", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"], "chat");
  await loadDice(wren, [1, 1, 0, 0, 0, 0, 0, -1]);
  await say(wren, "/fate +3 vs 4");
  await expect(totals(lastCard(gm))).toHaveText(["5", "4"]);
  await say(wren, "/FATE advantage: covertly agility vs 9");
  await expect(lastCard(gm)).toContainText("Agility + Covertly · Advantage");
  await expect(totals(lastCard(gm))).toHaveText(["8", "9"]);

  await test.step("half a pair waits for the roller", async () => {
    await say(wren, "/fate Mental");
    await expect(lastCard(wren)).toContainText("Mental + Covertly");
    await expect(button(lastCard(wren), /^Roll/)).toBeVisible();
  });

  await test.step("the selected token speaks, and entities are decoded", async () => {
    await give(gm, "Railway Guard", { type: "trait", name: "Stop & <Search>", system: { rating: 9 } });
    await placeToken(gm, "Railway Guard", 4, 4);
    await token(gm, "Railway Guard").click();
    await say(gm, "/fate stop & <search>");
    await expect(lastCard(bram)).toContainText("Stop & <Search>");
  });

  await button(wren, "Private to Gamemasters").click();
  await say(wren, "/fate");
  await expect(gm.locator("#chat .ff-card")).toHaveCount(5);
  await messages(bram).toBe(5);
  await expect(bram.locator("#chat .ff-card")).toHaveCount(4);
});

test("/fate says what is wrong, and leaves other chat alone", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  for (const [page, text, warning] of [
    [wren, "/fate 3 vs hard", "“/fate 3 vs hard” is not a check."],
    [wren, "/fate <b>Luck</b>", "Wren has no way to roll “<b>Luck</b>”."],
    [wren, "/fate 1000", "whole number"],
    [gm, "/fate Might", "Select a token first"],
  ] as const) {
    await say(page, text);
    await expect(notice(page, warning)).toBeVisible();
  }
  await say(wren, "Try /fate 2");
  await expect(gm.locator("#chat .chat-message")).toHaveText([/Try \/fate 2/]);
});

test("a quick roll is one click or one key away", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await roll(button(wren.locator("#scene-controls"), "Quick roll"), 1);
  await expect(totals(lastCard(gm))).toHaveText(["7", "7"]);
  await roll(button(panel(wren), "Quick roll"), 2);
  await expect(totals(lastCard(gm))).toHaveText(["8", "7"]);
  await loadDice(wren, [-1, 0, 0, 0]);
  await wren.keyboard.press("Shift+G");
  await expect(totals(lastCard(gm))).toHaveText(["5", "7"]);
});

test("keys take and end a turn", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await wren.keyboard.press("Shift+M");
  await expect(notice(wren, "not in a running encounter")).toBeVisible();
  await useRules(gm, "fourfold", { order: "free" });
  await gather(gm, "Railway Guard");
  await button(tracker(gm), "Start").click();
  await expect(tracker(wren)).toContainText("Round 1");
  await wren.keyboard.press("Shift+M");
  await expect(turn(wren)).toContainText("Wren’s turn");
  await wren.keyboard.press("Shift+N");
  await expect(tracker(gm)).not.toContainText("Wren’s turn");
});

test("a grid cell dragged to the hotbar rolls from there", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  const cell = button(await openActor(wren, "Wren"), "Agility + Covertly 9");
  for (const number of [1, 2]) {
    await cell.dragTo(slot(wren, number));
    await expect(slot(wren, number)).toHaveAccessibleName("Wren: Agility + Covertly");
  }
  expect(await wren.evaluate("game.macros.map((macro) => macro.command)")).toEqual([
    expect.stringMatching(/^await game\.system\.api\.check\(.*"traits":\["agility","covertly"]/),
  ]);
  await roll(slot(wren, 1), 2);
  await expect(totals(lastCard(gm))).toHaveText(["11", "7"]);

  await (await directoryEntry(wren, "actors", "Wren")).dragTo(slot(wren, 3));
  await expect(slot(wren, 3)).toHaveAccessibleName("Display Wren");
});

test("a stunt goes to the hotbar and to chat from the sheet", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await give(gm, "Wren", {
    type: "stunt",
    name: "Roof Runner",
    system: { effect: "bonus", trait: "agility", amount: 2 },
  });
  const stunt = (await openActor(wren, "Wren")).getByRole("listitem", { name: "Roof Runner" });
  await stunt.dragTo(slot(wren, 1));
  await expect(slot(wren, 1)).toHaveAccessibleName("Roof Runner");
  await roll(slot(wren, 1), 0);
  await expect(lastCard(gm)).toContainText("Roof Runner");
  await expect(totals(lastCard(gm))).toHaveText(["11", "7"]);
  await stunt.locator("[data-show]").click();
  await expect(lastCard(gm)).toContainText(/Stunt · Wren\s+Roof Runner\s+\+2.*Agility/);
});

test("links in a journal make a check and add an aspect", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  const content =
    "<p>@Check[Agility + Covertly vs 9]{Leap the gap} or @Check[advantage: 8 vs 6], in " +
    "@Aspect[Smoke &amp; &lt;i&gt;Sparks]. @Check[2 vs x]</p>";
  await gm.evaluate(async (text) => {
    const pages = [{ name: "The Roof", type: "text", text: { content: text } }];
    await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages });
  }, content);
  await (await directoryEntry(wren, "journal", "Notes")).click();
  const journal = wren.locator(".journal-sheet");
  await loadDice(wren, [1, 0, 0, 0, 0, 0, 0, 0]);
  await button(journal, "Leap the gap").dblclick();
  await expect(totals(lastCard(gm))).toHaveText(["10", "9"]);
  await button(journal, "Advantage: 8 vs 6").press("Enter");
  await expect(totals(lastCard(gm))).toHaveText(["8", "6"]);
  await button(journal, "2 vs x").click();
  await expect(notice(wren, "“2 vs x” is not a check.")).toBeVisible();
  await messages(gm).toBe(2);

  await button(journal, "Smoke & <i>Sparks").click();
  await expect(notice(wren, "Added to the scene: Smoke & <i>Sparks")).toBeVisible();
  await button(journal, "Smoke & <i>Sparks").click();
  await expect(notice(wren, "Already on the scene")).toBeVisible();
  // The chips of an open card keep their places, so a new aspect is among the rest.
  await button(lastCard(gm), /more…/).dispatchEvent("click");
  await expect(chip(lastCard(gm), "Smoke & <i>Sparks")).toHaveCount(1);
});

test("the player list shows the points of everyone online, and changes them", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await expect(panel(gm).getByRole("listitem")).toHaveText([/GM\s+\d/, /Wren\s+3/]);
  const [bram] = await seats(table, ["player2"]);
  await expect(gm.locator("#players")).toContainText("Player 2");
  const entry = (page: Page) => panel(page).getByRole("listitem").filter({ hasText: "Wren" });
  await entry(gm).getByRole("button").last().click();
  await expect(entry(bram)).toHaveText(/Wren\s+4/);
  await expect(entry(bram).getByRole("button")).toHaveCount(0);
  await entry(wren).getByRole("button").first().click();
  await expect(panel(gm).getByRole("listitem")).toHaveText([/GM/, /Wren\s+3/, /Bram\s+3/]);
});

test("3D dice, or else a sound, follow open rolls and rerolls and no others", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await useRules(gm, "fourfold", { reroll: true });
  await gather(gm, "Inspector Quill");
  await gm.evaluate(async () => (await game.combat.combatants.getName("Inspector Quill").update({ hidden: true })).id);
  await expect(row(wren, "Inspector Quill")).toHaveCount(0);
  for (const page of [gm, wren]) {
    await openTab(page, "chat");
    await page.evaluate(() => {
      globalThis.effects = [];
      foundry.audio.AudioHelper.play = async ({ src }, everyone) => void effects.push([src, everyone]);
    });
  }
  const effects = (page: Page) => expect.poll(() => page.evaluate("effects"));
  await say(wren, "/fate");
  await effects(wren).toEqual([["sounds/dice.wav", true]]);
  for (const page of [gm, wren]) {
    await page.evaluate(() => {
      globalThis.effects = [];
      game.dice3d = {
        showForRoll: async (dice, user, all) => void globalThis.effects.push([dice.total, user.name, all]),
      };
    });
  }
  await loadDice(wren, [-1, -1, 0, 0, 1, 1, 1, 0]);
  await say(wren, "/fate Might Boldly");
  await expect(lastCard(wren)).toContainText("Might + Boldly");
  await button(lastCard(wren), /reroll/i)
    .first()
    .click();
  await chip(lastCard(wren), "Raised on the Rooftops").click();
  const shown = [
    [-2, "Player 1", true],
    [3, "Player 1", true],
  ];
  await effects(wren).toEqual(shown);

  for (const mode of ["gm", "blind", "self"])
    expect(await wren.evaluate(`game.system.api.check({ mode: "${mode}" })`)).toMatchObject({ ok: true });
  expect(await gm.evaluate(`game.actors.getName("Inspector Quill").check(["Fencing"])`)).toMatchObject({ ok: true });
  await effects(wren).toEqual(shown);
  await effects(gm).toEqual([]);
});

test("a scene aspect goes to chat from its menu", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await gm.evaluate(`game.system.api.addAspect("Blinding Smoke")`);
  await chip(tracker(gm), "Blinding Smoke").click();
  await tracker(gm).locator("[data-show]").click();
  await openTab(wren, "chat");
  await expect(lastCard(wren).locator(".ff-aspect")).toHaveText("Blinding Smoke");
});

test("what is sent to chat stays text, and what is hidden stays with the GM", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"], "chat");
  const name = `<img src=x> &amp; @Check[2] [[1d6]]`;
  const description = `<p>Try <b>this</b>: @Check[8]</p><section class="secret"><p>It is a fake.</p></section>`;
  await give(gm, "Wren", { type: "extra", name, system: { description, weapon: 2 } });
  await expect.poll(() => wren.evaluate((it) => !!game.actors.getName("Wren").items.getName(it), name)).toBe(true);
  await show(wren, "Wren", name);
  await expect(lastCard(bram).locator(".ff-title")).toHaveText(name);
  await expect(lastCard(bram)).toContainText("Extra · Wren");
  await expect(lastCard(bram).getByRole("button")).toHaveText(["8"]);
  expect(await bram.evaluate("game.messages.contents[0].content")).not.toContain("fake");

  for (const item of ["In the Baron’s Pocket", "Never Forgets a Face"])
    expect(await show(wren, "Inspector Quill", item)).toMatchObject({ ok: false, reason: "That is no longer there." });
  await show(gm, "Inspector Quill", "In the Baron’s Pocket");
  await expect(lastCard(gm)).toContainText("In the Baron’s Pocket");
  await show(gm, "Inspector Quill", "Never Forgets a Face");
  await expect(lastCard(wren)).toContainText("Never Forgets a Face");
  expect(await wren.content()).not.toContain("Baron");
});
