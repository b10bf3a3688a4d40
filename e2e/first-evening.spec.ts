import { PRACTICE_TABLE } from "../scripts/serve.ts";
import { PRESETS } from "../src/rules/index.ts";
import { say } from "../src/rules/testing.ts";
import { windowOf } from "./people.ts";
import {
  agree,
  button,
  chip,
  endTurn,
  gather,
  menu,
  notice,
  openCheck,
  roll,
  row,
  seats,
  totals,
  tracker,
  turn,
  useRules,
  wholeCards,
  write,
} from "./play.ts";
import { card, costOf, expectPoints, offer, openTable, sceneOption, theTable } from "./scenes.ts";
import { openFromSettings, preset, welcome } from "./setup.ts";
import { part } from "./space.ts";
import { closeWindow, directoryEntry, expect, loadDice, openActor, openTab, reload, SEATS, test } from "./table.ts";

test.use({ world: "empty" });

const FIRST_ROLLS = {
  fourfold: ["Agility + Boldly 9", 10],
  classicConflict: ["Notice 4", 5],
  allAtOnce: ["Notice 4", 5],
  core: ["Notice 4", 5],
  condensed: ["Notice 4", 5],
  accelerated: ["Careful 3", 4],
  urbanFantasy: ["Careful 3", 4],
  pulp: ["Notice 4", 5],
  horror: ["Notice 4", 5],
};

for (const [key, rules] of Object.entries(PRESETS).filter(([, { rollAtOnce }]) => rollAtOnce)) {
  const name = say(`Preset.${key}.name`);
  test(`an empty world reaches its first roll in 3 clicks under ${name}`, async ({ table }) => {
    const gm = await table.seat("gm");
    const [trait, total] = FIRST_ROLLS[key];
    await loadDice(gm, [1, 0, 0, 0]);
    const clicks = await costOf([gm], async () => {
      await preset(gm, name).click();
      await button(welcome(gm), "Make a character").click();
      await button(windowOf(gm, "Character: New character"), trait).click();
      await expect(theTable(gm).locator(".ff-total").first()).toHaveText(new RegExp(`^\\+?${total}$`));
    });
    expect(clicks).toBe(3);
    expect(JSON.parse(await gm.evaluate(`game.settings.get("fourfold", "rules")`))).toMatchObject(rules);
    await expect(welcome(gm)).toHaveCount(0);
  });
}

test("the window greets only the GM of a new world, and leaves when it is set up otherwise", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await expect(welcome(gm)).toBeVisible();
  await expect(welcome(player)).toHaveCount(0);
  await gm.evaluate(`Actor.create({ name: "Ada", type: "character" })`);
  await expect(welcome(gm)).toHaveCount(0);
  await gm.evaluate(`game.actors.getName("Ada").delete()`);
  await reload(gm);
  await expect(welcome(gm)).toBeVisible();
  await useRules(gm, "core", { refusalCost: 2 });
  await expect(welcome(gm)).toHaveCount(0);

  await test.step("a preset does not replace house rules unasked", async () => {
    await openFromSettings(gm, "Welcome to Fourfold");
    await expect(preset(gm, "House rules…")).toHaveAttribute("aria-pressed", "true");
    await preset(gm, "Fate Accelerated").click();
    await expect(windowOf(gm, "Rules editor")).toContainText("Not saved yet");
    expect(await gm.evaluate(`game.settings.get("fourfold", "rules")`)).toContain('"refusalCost":2');
  });
});

test("the sample game's first scene plays as its notes say", async ({ table }) => {
  test.slow();
  const gm = await table.seat("gm");
  await wholeCards(gm);
  await preset(gm, "Fate Core").click();
  await button(welcome(gm), "Load the sample game").click();
  await expect(windowOf(gm, "Journal Entry: Start here")).toContainText("Your first encounter");
  await closeWindow(windowOf(gm, "Journal Entry: Start here"));
  // Foundry's own windows hand out characters.
  await gm.evaluate(async (id) => {
    await game.actors.getName("Wren").update({ ownership: { [id]: 3 } });
  }, SEATS.player1._id);
  await gm.evaluate(async (id) => {
    await game.actors.getName("Bram").update({ ownership: { [id]: 3 } });
  }, SEATS.player2._id);
  const [wren, bram] = await seats(table, ["player1", "player2"]);

  await test.step("the GM plays the scene and reads its notes", async () => {
    await button(tracker(gm), "The Mail Car").click();
    await openTable(gm, bram);
    await sceneOption(gm, "Notes");
    await expect(windowOf(gm, "Situation: The Mail Car")).toContainText("1. A check");
    await closeWindow(windowOf(gm, "Situation: The Mail Car"));
  });

  await test.step("a check, saved by the free invoke", async () => {
    await roll(button(await openActor(wren, "Wren"), "Agility + Covertly 9"), -3);
    await openTab(wren, "combat");
    await expect(totals(openCheck(wren))).toHaveText(["6", "7"]);
    await chip(openCheck(wren), "Stacks of Mailbags").click();
    await button(openCheck(wren), "Take the success").click();
    await expect(openCheck(gm)).toHaveCount(0);
  });

  await test.step("a compel", async () => {
    await button(card(gm, "Bram"), /^Compel Bram.*Cannot Resist an Audience/).click();
    await button(offer(bram, "compel"), /^Accept/).click();
    await expectPoints(gm, { Wren: 3, Bram: 4 });
  });

  await test.step("an encounter, which the guard concedes", async () => {
    await gather(gm, "Railway Guard");
    await roll(button(tracker(gm), "Start"), 1, 1, -2);
    await button(tracker(bram), "Take with Bram").click();
    await button(turn(bram), "Target Railway Guard").click();
    await roll(button(turn(bram), "Might + Boldly 9"), 1);
    await roll(button(openCheck(gm), "Brawling 8"), 0);
    await button(openCheck(gm), "Mild").click();
    await write(tracker(gm), /Name it/, "Ringing Ears");
    await expect(row(wren, "Railway Guard")).toContainText("Ringing Ears");
    await endTurn(bram, "Bram");
    await button(await menu(gm, "Railway Guard"), "Concede").click();
    await agree(gm, "Railway Guard concedes");
    await expect(row(wren, "Railway Guard")).toContainText("Out");
    await button(gm.locator("#combat"), "End encounter").click();
    await button(gm.locator("dialog"), "Yes").click();
  });

  await test.step("on to the roof", async () => {
    await button(theTable(gm), "End scene").click();
    await button(theTable(gm), "End the scene").click();
    await button(tracker(gm), "The Roof Run").click();
    await expect(part(bram, "Outriders")).toBeVisible();
    await expect(card(bram, "The line")).toContainText("The Viaduct");
    await expect(theTable(bram)).not.toContainText("A Low Gantry");
  });

  await test.step("loading it again, by either way, changes nothing that has been played", async () => {
    const before = table.sandbox.snapshot().actors;
    await openFromSettings(gm, "Welcome to Fourfold");
    await button(welcome(gm), "Load the sample game").click();
    await expect(notice(gm, "already in this world")).toBeVisible();
    await gm.evaluate(`game.actors.getName("Inspector Quill").delete()`);
    await button(await openTab(gm, "compendium"), /Sample game/).click();
    await button(gm, "The Night Train").click();
    await button(gm, "Import Adventure").click();
    await gm.waitForFunction(`game.actors.getName("Inspector Quill")`);
    const others = (actors) => actors.filter(({ name }) => name !== "Inspector Quill");
    expect(others(table.sandbox.snapshot().actors)).toEqual(others(before));
  });
});

test("the sample game leaves the rules of a world that has characters", async ({ table }) => {
  const gm = await table.seat("gm");
  await preset(gm, "Fate Core").click();
  await button(welcome(gm), "Make a character").click();
  await openFromSettings(gm, "Welcome to Fourfold");
  await button(welcome(gm), "Load the sample game").click();
  await expect(gm.locator("dialog")).toContainText(/New character.*New: Might/);
  await button(gm.locator("dialog"), "No").click();
  await expect(notice(gm, "rules have not been changed")).toBeVisible();
  expect(JSON.parse(await gm.evaluate(`game.settings.get("fourfold", "rules")`))).toMatchObject(PRESETS.core);
  expect(await gm.evaluate(`game.actors.getName("Railway Guard").items.getName("Brawling").system.rating`)).toBe(3);
});

test("both tours run to their end, and a player is offered only theirs", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await button(await openTab(player, "settings"), "Tour Management").click();
  await expect(button(player, "Tour for GMs")).toHaveCount(0);
  for (const [page, name, steps] of [
    [gm, "Tour for GMs", 6],
    [player, "Tour for players", 5],
  ] as const) {
    await button(page, name).click();
    const tour = page.getByRole("dialog", { name });
    for (let step = 1; step <= steps; step++) {
      await expect(tour).toContainText(`${step} of ${steps}`);
      await expect(tour).not.toContainText("FOURFOLD");
      await button(tour, step < steps ? "Next" : "Finish").click();
    }
    await expect(tour).toHaveCount(0);
  }
});

test.describe("at the practice table", () => {
  test.use({ world: "demo", sandboxOptions: { extraScripts: PRACTICE_TABLE.extraScripts } });

  test("a newcomer is told what to click, and plays a turn alone", async ({ table }) => {
    const gm = await table.seat("gm");
    await wholeCards(gm);
    await (await directoryEntry(gm, "journal", "Start here")).click();
    await expect(windowOf(gm, "Journal Entry: Start here")).toContainText("Click The Mail Car");
    await openTab(gm, "combat");
    await expect(openCheck(gm)).toContainText("Swaying Lanterns");
    // The greeting's dice fall before a test can load them.
    await openCheck(gm).locator(`button[data-command*='"check.resolve"']`).first().click();
    await gather(gm, "Railway Guard");
    await roll(button(tracker(gm), "Start"), 1, 1, -2);
    await button(tracker(gm), "Take with Wren").click();
    await button(turn(gm), "Target Railway Guard").click();
    await roll(button(turn(gm), "Agility + Covertly 9"), -1);
    await roll(button(openCheck(gm), "Brawling 8"), 1);
    await button(openCheck(gm), "Take the miss").click();
    await endTurn(gm, "Wren");
  });
});
