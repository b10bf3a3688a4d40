// Each task is played in the sample game while every page counts its own input events. Each ends by checking its result.
import {
  beginCharacter,
  builder,
  finishBuilding,
  nextPage,
  placeTraits,
  PYRAMID,
  takeStunts,
  writePhase,
} from "../e2e/builder.ts";
import { expect } from "@playwright/test";
import { toggleEdit, windowOf } from "../e2e/people.ts";
import {
  useRules,
  button,
  chip,
  gather,
  lastCard,
  openCheck,
  points,
  roll,
  row,
  seats,
  slots,
  totals,
  tracker,
  turn,
  write,
} from "../e2e/play.ts";
import { costOf, hand, offer, openTable, theTable } from "../e2e/scenes.ts";
import { closeWindow, loadDice, openActor, openTab } from "../e2e/table.ts";
import { atTable } from "./browser.ts";
import type { Reading } from "./measure.ts";

const readings: Reading[] = [];

async function count(pages, name: string, budget: number, task: () => Promise<void>): Promise<void> {
  const value = await costOf(pages, task);
  expect(value, `${name} was counted`).toBeGreaterThan(0);
  readings.push({ name: `Clicks: ${name}`, value, budget, unit: "" });
}

async function sampleGame(site): Promise<void> {
  const pages = await seats(site, ["gm", "player1", "player2"]);
  const [gm, wren, bram] = pages;
  const task = (name, budget, work) => count(pages, name, budget, work);
  await button(tracker(gm), "The Mail Car").click();
  const sheet = await openActor(wren, "Wren");
  await openTab(wren, "combat");
  const total = totals(openCheck(gm)).first();

  await task("roll a trait", 1, async () => {
    await roll(button(sheet, "Agility + Covertly 9"), 1);
    await expect(total).toHaveText("10");
  });
  await task("pay to invoke a named aspect", 1, async () => {
    await chip(openCheck(wren), "Raised on the Rooftops").click();
    await expect(total).toHaveText("12");
    expect(await points(gm, "Wren")).toBe(2);
  });
  await task("spend a scene aspect's free invoke", 1, async () => {
    await chip(openCheck(wren), "Stacks of Mailbags").click();
    await expect(total).toHaveText("14");
    expect(await points(gm, "Wren")).toBe(2);
  });
  await task("pay for another player's roll", 1, async () => {
    await chip(openCheck(bram), "Retired Strongman").click();
    await expect(total).toHaveText("16");
    expect([await points(gm, "Wren"), await points(gm, "Bram")]).toEqual([2, 2]);
  });
  await gm.evaluate(() =>
    game.messages.contents
      .at(-1)
      .delete()
      .then(() => {}),
  );

  await task("create an advantage against a number", 3, async () => {
    await roll(button(sheet, "Agility + Covertly 9"), 1);
    await button(openCheck(wren), "Advantage").click();
    await write(openCheck(wren), /Name the aspect/, "Lamp Knocked Out");
    await expect(tracker(gm).locator(".ff-chip", { hasText: "Lamp Knocked Out" }).first()).toBeVisible();
    await expect(openCheck(gm)).toHaveCount(0);
  });
  await task("add a scene aspect", 1, async () => {
    await write(tracker(gm), "Add a scene aspect", "Blinding Smoke");
    await expect(tracker(bram)).toContainText("Blinding Smoke");
  });

  await closeWindow(sheet);
  await openTable(gm, wren);
  await task("offer and accept a compel", 2, async () => {
    await button(theTable(gm), "Compel Wren with Owes the Wrong People").click();
    await button(offer(wren, "compel"), /^Accept/).click();
    await expect.poll(() => points(gm, "Wren")).toBe(3);
  });

  await gather(gm, "Inspector Quill", "Railway Guard");
  await roll(button(row(wren, "Wren"), "Agility + Covertly 9"), -4);
  await roll(button(row(bram, "Bram"), "Mental + Boldly 8"), -4);
  await expect(row(gm, "Bram")).toContainText("−");
  await task("roll initiative for all NPCs and start", 1, async () => {
    await roll(button(tracker(gm), "Start"), 3, 3);
    await expect(tracker(wren)).toContainText("Round 1");
    await expect(slots(wren).filter({ hasText: "NPCs" })).toHaveCount(2);
  });
  await task("take a slot", 1, async () => {
    await button(tracker(gm), "Take with Inspector Quill").click();
    await expect(turn(wren)).toContainText("Inspector Quill’s turn");
  });
  await task("pick a target, attack, defend, absorb the hit with stress", 4, async () => {
    await button(row(gm, "Wren"), "Target Wren").click();
    await roll(button(turn(gm), "Fencing 8"), 2);
    await roll(button(openCheck(wren), "Agility + Covertly 9"), 0);
    await button(openCheck(wren), /^Mark \d stress$/i).click();
    await expect(lastCard(gm)).toContainText(/Wren.*stress/);
    await expect(openCheck(gm)).toHaveCount(0);
  });
  await task("pass the turn", 1, async () => {
    await button(turn(gm), "End turn").click();
    await expect(turn(wren)).toHaveCount(0);
  });
}

async function emptyWorld(site): Promise<void> {
  const gm = await site.seat("gm");
  const welcome = gm.locator("#fourfold-welcome");
  await loadDice(gm, [1, 0, 0, 0]);
  await count([gm], "empty world to first roll", 3, async () => {
    await welcome.locator("[data-value=core]").click();
    await button(welcome, "Make a character").click();
    await button(windowOf(gm, "Character: New character"), "Notice 4").click();
    await expect(totals(theTable(gm)).first()).toHaveText("+5");
  });
  await closeWindow(windowOf(gm, "Character: New character"));
  await count([gm], "judge that roll against a difficulty", 1, async () => {
    await button(offer(gm, "check"), "+3").click();
    await expect(offer(gm, "check")).toContainText("Succeed");
  });
  await count([gm], "make up a mob in mid-scene, ready to roll", 2, async () => {
    await write(hand(gm), /^Make someone up/, "3 dock thugs, Fight +2, Bored and Underpaid");
    await expect(button(hand(gm), /^Fight/)).toBeVisible();
  });
}

/** One of a table of three. The other two write their adventures first, which is their own cost. */
async function newCharacter(site): Promise<void> {
  const [gm, odile, ...others] = await seats(site, ["gm", "player1", "player2", "player3"]);
  await useRules(gm, "core");
  for (const [index, page] of others.entries()) {
    await beginCharacter(page, `Guest ${index + 1}`, "Ferry Hand");
    await nextPage(page);
    await writePhase(page, 1, "I saved the ferry.", "Strong Swimmer");
  }
  await count([gm, odile, ...others], "make a full Fate Core character", 30, async () => {
    await beginCharacter(odile, "Odile", "Engineer Without a Licence");
    await write(builder(odile), "Trouble", "I Can Fix That");
    await button(builder(odile), "Steampunk goggles").click();
    await nextPage(odile);
    await writePhase(odile, 1, "I stopped a runaway barge.", "Sleeps Beside the Boiler");
    await button(builder(odile), "Pass the stories").click();
    await writePhase(odile, 2, "I cut the wrong cable.", "Never Forgiven");
    await writePhase(odile, 3, "I rebuilt the engine.", "Spare Parts in Every Pocket");
    await nextPage(odile);
    await placeTraits(odile, PYRAMID);
    await nextPage(odile);
    await takeStunts(odile, 3);
    await finishBuilding(odile);
  });
  const sheet = await openActor(odile, "Odile");
  await toggleEdit(sheet);
  await expect(sheet).toContainText("Built by the rules, with nothing left to spend.");
  expect(await gm.evaluate(`game.actors.getName("Odile").itemTypes.aspect.length`)).toBe(5);
}

export default async function measure(): Promise<Reading[]> {
  await atTable("demo", sampleGame);
  await atTable("empty", emptyWorld);
  await atTable("empty", newCharacter);
  return readings;
}
