import { button, choose, roll, seats, totals, useRules, write } from "./play.ts";
import { closeWindow, expect, openActor, test } from "./table.ts";
import { TRAIT_OPTIONS } from "./trait-options.ts";

test.use({ world: "empty" });

const theTable = (page) => page.locator("#fourfold-table");
const hand = (page) => theTable(page).locator(".ff-hand");
const stage = (page) => theTable(page).locator(".ff-table-roll");

async function withAda(table, changes) {
  const [gm] = await seats(table, ["gm"]);
  await useRules(gm, "core", changes);
  await gm.evaluate(async () => {
    for (const window of foundry.applications.instances.values())
      if (window.id === "fourfold-welcome") await window.close();
    await Actor.create({ name: "Ada", type: "character", ownership: { [game.users.getName("Player 1").id]: 3 } });
  });
  const [ada] = await seats(table, ["player1"]);
  return [gm, ada];
}

test("a player builds from modes, then attacks with scale, two skills and real dice", async ({ table }) => {
  const [gm, ada] = await withAda(table, {
    ...TRAIT_OPTIONS,
    realDice: true,
    dice: "own",
    formula: "3dF + d6",
  });
  const sheet = await openActor(ada, "Ada");
  await button(sheet, "Edit").first().click();
  const mode = (name) => sheet.getByRole("group", { name, exact: true });
  for (const [name, rating] of Object.entries({ Action: "+3", Science: "+2", Intrigue: "+1" })) {
    await button(mode(name), rating).click();
    await expect(button(mode(name), `Remove ${name}`)).toBeVisible();
  }
  await button(sheet, "Fight: specialised +5").click();
  await expect(sheet).toContainText("Points left: 4");
  await choose(sheet, "Scale", "Otherworldly");
  await button(sheet, /add your own$/).click();
  await choose(sheet, "Add to Action", "New trait");
  await button(sheet, "Edit").first().click();
  await expect(button(sheet, "New trait 3")).toBeVisible();
  await closeWindow(sheet);

  await write(hand(gm), "Make someone up", "Troll, Fight +2");
  await button(theTable(ada), "Target Troll").click();
  await button(hand(ada), "Real dice").click();
  await button(hand(ada), "Two together").click();
  await button(hand(ada), "Fight 5").click();
  await button(hand(ada), "Fight + Stealth 6").click();
  const tray = ada.locator("#fourfold-dice");
  for (const face of ["+1", "+1", "Take one back", "−1", "0"]) await button(tray, face).click();
  await button(tray, "2").click();
  await roll(button(stage(gm), "Fight 2"), 0);
  await expect(totals(stage(ada)).first()).toHaveText("10");
  await button(stage(ada), "+4 on a success").click();
  await expect(totals(stage(gm)).first()).toHaveText("12");

  await button(hand(ada), "Notice 5").click();
  await closeWindow(tray);
  await button(hand(ada), "Notice 5").click();
  await button(tray, "Roll for me").click();
  await expect.poll(() => gm.evaluate("game.messages.size")).toBe(2);
});

test("the GM makes a ship that a player sails, and a chest that they loot", async ({ table }) => {
  const [gm, ada] = await withAda(table, { ratedItems: true });
  for (const [name, kind] of [
    ["Gull", "Ship"],
    ["Chest", "Container"],
  ]) {
    await button(hand(gm), "Things").click();
    await gm.getByRole("textbox", { name: /^Name a thing/ }).fill(name);
    await button(hand(gm), kind).click();
    await expect(button(hand(gm), kind)).toHaveCount(0);
  }
  await button(hand(gm), "Things").click();
  await write(hand(gm), "Leave loot", "Rope");
  const ship = await openActor(gm, "Gull");
  await button(ship, "Player 1").click();
  await expect(button(ship, "Player 1")).toHaveAttribute("aria-pressed", "true");
  await closeWindow(ship);
  const chest = await openActor(gm, "Chest");
  await write(chest, "Put something in", "Silver Key");
  await closeWindow(chest);

  await theTable(ada).locator(".ff-figure", { hasText: "Chest" }).locator("[aria-expanded]").first().click();
  await button(theTable(ada), "Take Silver Key").click();
  await button(theTable(ada), "Take Rope").click();
  await expect
    .poll(() => gm.evaluate(`game.actors.getName("Ada").items.filter(({ type }) => type === "extra").length`))
    .toBe(2);

  await hand(ada).locator(".ff-picks").getByRole("button", { name: /Gull/ }).click();
  await roll(button(hand(ada), "Speed 3"), 1);
  await expect(stage(gm)).toContainText("Gull");

  await write(theTable(gm).locator(".ff-index").first(), /aspect/i, "Squall");
  await button(theTable(gm), /Squall/)
    .first()
    .click();
  const rating = theTable(gm).getByRole("spinbutton", { name: "Rating", exact: true });
  await rating.fill("4");
  await rating.press("Enter");
  await roll(button(theTable(gm), "Roll Squall at 4"), 0);
  await expect.poll(() => ada.evaluate(`game.messages.contents.at(-1).system.summary`)).toMatch(/Squall.*4/);
});
