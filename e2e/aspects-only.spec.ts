import { button, chip, lastCard, roll, seats, totals, useRules, write } from "./play.ts";
import { card, costOf, expectPoints, hand, ledger, offer, openTable, sceneOption, tag, theTable } from "./scenes.ts";
import { closeWindow, directoryEntry, expect, openTab, reload, test } from "./table.ts";

test.use({ world: "empty" });

async function makeCharacter(gm, name, player, aspects) {
  await button(await openTab(gm, "actors"), "Create Actor").click();
  const dialog = gm.locator("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Type").selectOption("character");
  await button(dialog, "Create Actor").click();
  const sheet = gm.locator(".fourfold-window", { hasText: name });
  for (const [slot, text] of Object.entries(aspects)) {
    await write(sheet, slot, text);
    await expect(sheet).toContainText(String(text));
  }
  await closeWindow(sheet);
  await (await directoryEntry(gm, "actors", name)).click({ button: "right" });
  await gm.getByText("Configure Ownership").click();
  await dialog.getByLabel(player).selectOption("Owner");
  await button(dialog, "Save Changes").click();
}

const check = (page) => offer(page, "check");

const recorded = (page) => page.locator("#chat .ff-check-card").last();

async function fail(page) {
  await hand(page).locator(".ff-traits button").click();
  await roll(button(check(page), "Roll"), -2);
  await button(check(page), "Take the failure").click();
  await expect(theTable(page).locator(".ff-open")).toHaveCount(0);
}

async function follow(page) {
  await button(check(page), "That does not settle it…").click();
  return check(page);
}

test("a game of aspects alone runs from an empty world through two scenes", async ({ table }) => {
  test.slow();
  const [gm, ines, odo] = await seats(table, ["gm", "player1", "player2"], "chat");
  const everyone = [gm, ines, odo];

  await test.step("play starts with 3 points for each player, and 3 per player for the GM", async () => {
    await useRules(gm, "aspectsOnly");
    await makeCharacter(gm, "Ines", "Player 1", { "High concept": "Silver Tongue", Trouble: "Owes the Guild" });
    await makeCharacter(gm, "Odo", "Player 2", { "High concept": "Hearty Laugh" });
    await openTab(gm, "chat");
    await openTable(...everyone);
    for (const page of everyone) await expectPoints(page, { GM: 6, Ines: 3, Odo: 3 });
  });

  await test.step("the GM frames an implicit scene", async () => {
    await write(theTable(gm), "Name a scene to begin", "The Harbour Ball");
    await expect(theTable(ines).getByRole("heading", { name: "The Harbour Ball" })).toBeVisible();
    await write(theTable(gm), "New card", "The Consul");
    const cost = await costOf(everyone, async () => {
      await write(card(gm, "The Consul"), "Add an aspect", "Stone Faced");
      await expect(card(odo, "The Consul")).toContainText("Stone Faced");
    });
    expect(cost, "adding a scene aspect").toBe(1);
    await write(card(ines, "Ines"), "Add a status", "Read Her Letters");
  });

  await test.step("the worked case", async () => {
    await hand(ines).locator(".ff-traits button").click();
    await button(theTable(ines), "Silver Tongue is obvious").click();
    await button(theTable(gm), "Stone Faced is obvious").click();
    await expect(totals(check(odo))).toHaveText(["2", "2"]);
    await button(check(gm), "Aspects…").click();
    await check(gm).getByRole("textbox", { name: "Find an aspect, or name a new one" }).fill("Noisy Crowd");
    await chip(check(gm), "Noisy Crowd").click();
    await expect(totals(check(odo))).toHaveText(["2", "4"]);
    await expect(card(odo, "The scene")).toContainText("Noisy Crowd");
    const own = await costOf(everyone, async () => {
      await tag(ines, "Read Her Letters").click();
      await expect(totals(check(odo))).toHaveText(["4", "4"]);
    });
    expect(own, "paying to invoke").toBe(1);
    await roll(button(check(ines), "Roll"), -1);
    await expect(check(odo)).toContainText("Fails by 1");
    const other = await costOf(everyone, async () => {
      await tag(odo, "Hearty Laugh").click();
      await expect(totals(check(gm))).toHaveText(["5", "4"]);
    });
    expect(other, "paying for another player's roll").toBe(1);
    await write(check(odo), "How? (optional)", "He laughs first.");
    await expect(check(ines)).toContainText("He laughs first.");
    await button(check(ines), "Take the success").click();
    await expectPoints(odo, { GM: 5, Ines: 2, Odo: 2 });
    await expect(await ledger(ines)).toContainText("−1 Odo · Invoke: Hearty Laugh");
  });

  await test.step("the success does not settle it, so the player changes the scene", async () => {
    await expect(button(check(odo), "That does not settle it…")).toHaveCount(0);

    await button(await follow(ines), "Remove Noisy Crowd").click();
    await expect(check(odo)).toContainText(/The scene loses\s+Noisy Crowd/);
    await expect(card(gm, "The scene")).not.toContainText("Noisy Crowd");
    await expect(button(check(ines), "That does not settle it…")).toHaveCount(0);
  });

  await test.step("one compel is refused for nothing, and another accepted", async () => {
    await button(theTable(gm), "Compel Odo with Hearty Laugh").click();
    await button(offer(odo, "compel"), "Refuse").click();
    await expect(lastCard(gm)).toContainText("Refused");
    const cost = await costOf(everyone, async () => {
      await button(theTable(gm), "Compel Ines with Owes the Guild").click();
      await button(offer(ines, "compel"), "Accept, +1").click();
      await expectPoints(gm, { GM: 5, Ines: 3, Odo: 2 });
    });
    expect(cost, "offering and accepting a compel").toBe(2);
  });

  await test.step("a detail costs a point", async () => {
    await write(theTable(odo), /Propose a detail/, "A rope hangs by the balcony");
    await button(offer(gm, "question"), "Yes, for 1 point").click();
    await button(offer(odo, "question"), "Pay 1 point").click();
    await expect(lastCard(ines)).toContainText("It is so, for 1 fate point");
    await expectPoints(gm, { Odo: 1 });
  });

  await test.step("a bargain with a stated price", async () => {
    await fail(odo);
    await write(await follow(gm), /State its price/, "You lose your coat");
    await expect(offer(ines, "bargain")).toContainText("Waiting for Odo");
    await button(offer(odo, "bargain"), "Take the bargain").click();
    await expect(recorded(ines)).toContainText("Odo succeeds after all, at a price: You lose your coat");
    await expectPoints(gm, { GM: 5 });
  });

  await test.step("the scene ends, and the GM keeps a card", async () => {
    await button(theTable(gm), "End scene").click();
    await expect(card(gm, "End scene").getByRole("group", { name: "Clears" })).toContainText("Read Her Letters");
    await button(card(gm, "End scene"), "The Consul").click();
    await expect(button(card(gm, "End scene"), "The Consul")).toHaveAttribute("aria-pressed", "true");
    await button(theTable(gm), "End the scene").click();
    await expect(theTable(ines)).toContainText("No scene yet");
    await expect(card(ines, "Ines")).not.toContainText("Read Her Letters");
    await expect(card(gm, "End scene")).toHaveCount(0);
    await expectPoints(gm, { GM: 5, Ines: 3, Odo: 1 });
  });

  await test.step("in an explicit scene the first aspect is free, and the GM pays for the next", async () => {
    await write(theTable(gm), "Name a scene to begin", "The Customs House");
    await sceneOption(gm, "Explicit");
    await button(theTable(gm), "Detrimental −1").click();
    await write(card(gm, "The scene"), "Add a detrimental aspect", "Barred Windows");
    await expect(card(odo, "The scene")).toContainText("Barred Windows");
    await expectPoints(odo, { GM: 5 });
    await write(card(gm, "The scene"), "Add a detrimental aspect", "Night Watch");
    await expectPoints(odo, { GM: 4 });
    await expect(card(odo, "The scene").getByRole("textbox")).toHaveCount(0);
  });

  await test.step("the kept card returns", async () => {
    await button(theTable(gm), "Bring back The Consul").click();
    await expect(card(ines, "The Consul")).toContainText("Stone Faced");
    await expectPoints(odo, { GM: 4 });
  });

  await test.step("a bargain is declined, and one with an unsaid price is taken", async () => {
    await fail(ines);
    await write(await follow(gm), /State its price/, "The Consul sees you");
    await button(offer(ines, "bargain"), "Decline").click();
    await expect(recorded(odo)).toContainText("Ines declines a bargain.");
    const again = button(recorded(gm), "That does not settle it…");
    await expect(recorded(gm)).toContainText("Ines declines a bargain.");
    if ((await again.getAttribute("aria-expanded")) !== "true") await again.click();
    await button(recorded(gm), "Leave the price unsaid").click();
    await button(offer(ines, "bargain"), "Take the bargain").click();
    await expect(recorded(odo)).toContainText("at a price left unsaid");
    await expectPoints(odo, { GM: 5 });
  });

  await test.step("after another failure the GM adds an aspect, at no cost", async () => {
    await fail(odo);
    await write(await follow(gm), "Add an aspect", "Alarm Bells");
    await expect(card(ines, "The scene")).toContainText("Alarm Bells");
    await expectPoints(odo, { GM: 5 });
  });

  await test.step("the second scene ends as one step, which the GM can undo", async () => {
    await button(theTable(gm), "End scene").click();
    await button(theTable(gm), "End the scene").click();
    await expect(button(theTable(gm), "Bring back The Consul")).toBeVisible();
    await button(await ledger(gm), "Undo Ended The Customs House").click();
    await expect(button(theTable(gm), "Bring back The Consul")).toHaveCount(0);
    await reload(ines);
    await openTable(ines);
    await expect(card(ines, "The Consul")).toContainText("Stone Faced");
    await expectPoints(ines, { GM: 5, Ines: 3, Odo: 1 });
  });
});
