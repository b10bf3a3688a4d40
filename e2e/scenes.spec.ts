import { button, chip, choose, lastCard, notice, roll, seats, totals, tracker, useRules, write } from "./play.ts";
import {
  card,
  costOf,
  expectPoints,
  hand,
  ledger,
  menuOf,
  offer,
  openTable,
  sceneOption,
  tag,
  theTable,
} from "./scenes.ts";
import { part } from "./space.ts";
import { about, face } from "./space.ts";
import { closeWindow, directoryEntry, expect, openActor, openTab, reload, test } from "./table.ts";

/** A GM and Wren's player at the Table, with the sample scene in play. */
async function sit(table) {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await openTable(gm, wren);
  await button(theTable(gm), "Scenes").click();
  await button(theTable(gm), "Play The Mail Car").click();
  await expect(card(wren, "The car")).toBeVisible();
  return [gm, wren];
}

const grip = (scope, aspect) => button(scope, `Options for ${aspect}`);

const head = (page) => theTable(page).locator(".ff-table-head");

test("a scene without a map opens on the Table, anyone can look at the map, and the GM brings everyone", async ({
  table,
}) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await expect(hand(wren)).toContainText("Wren");
  await expect(head(wren)).toHaveCount(0);
  await wren.keyboard.press("b");
  await expectPoints(wren, { GM: 2, Wren: 3 });
  await wren.keyboard.press("b");
  await expect(head(wren)).toHaveCount(0);
  await button(tracker(gm), "Open the Table").click();
  await button(theTable(gm), "Scenes").click();
  await button(theTable(gm), "Play The Mail Car").click();
  await expect(head(wren)).toContainText("The Mail Car");

  await gm.keyboard.press("b");
  await expect(head(gm)).toHaveCount(0);
  await expect(head(wren)).toBeVisible();
  await button(theTable(gm), "Bring everyone here").click();
  await expect(head(wren)).toHaveCount(0);
  await reload(wren);
  await button(hand(wren), "Table").click();
  await expect(head(wren)).toBeVisible();
  await button(theTable(gm), "Bring everyone here").click();
  await expect(head(wren), "a second call fetches those who have left").toHaveCount(0);

  await button(hand(wren), "Hand").click();
  await roll(button(hand(wren), "Agility + Covertly 9"), 0);
  await tag(wren, "Raised on the Rooftops").click();
  await expect(totals(offer(gm, "check")).first()).toHaveText("11");
});

test("with the canvas switched off there is only the Table, clear of Foundry's controls at any size", async ({
  table,
}) => {
  const [gm] = await seats(table, ["gm"]);
  await gm.evaluate(`game.settings.set("core", "noCanvas", true)`);
  await reload(gm);
  await expect(head(gm)).toBeVisible();
  await expect(button(theTable(gm), "Map")).toHaveCount(0);
  const overlaps = () =>
    gm.evaluate(() => {
      const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => [each.className, each.getBoundingClientRect()]);
      return boxes(".ff-table-head, .ff-board, .ff-hand").flatMap(([name, a]) =>
        boxes("#scene-controls, #sidebar, #hotbar, #players")
          .filter(([, b]) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map(() => name),
      );
    });
  for (const [width, height] of [
    [1024, 700],
    [3840, 2160],
  ]) {
    await gm.setViewportSize({ width, height });
    for (const change of ["expand", "collapse"]) {
      await gm.evaluate(`ui.sidebar.${change}()`);
      await expect.poll(overlaps).toEqual([]);
    }
  }
});

test("the GM arranges the cards by dragging, or from a card's menu", async ({ table }) => {
  const [gm, wren] = await sit(table);
  const names = theTable(wren).locator(".ff-index-name");
  await grip(theTable(gm), "The car").dragTo(card(gm, "The line"));
  await expect(names).toContainText(["The line", "The car"]);
  await button(await menuOf(theTable(gm), "The car"), "Move left").click();
  await expect(names).toContainText(["The car", "The line"]);
});

test("each situation that is dropped on the Table comes into play", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await openTable(gm, wren);
  for (const name of ["The Roof Run", "The Signal Box", "The Mail Car"]) {
    await (await directoryEntry(gm, "actors", name)).dragTo(hand(gm));
    await expect(theTable(wren).getByRole("heading", { name })).toBeVisible();
  }
  await expect(card(wren, "The car")).toContainText("Swaying Lanterns");
});

test("aspects are reworded from their menu, and moved from there or by dragging", async ({ table }) => {
  const [gm, wren] = await sit(table);
  const long = "<b>The Bridge</b> at the Gorge Has Been Out Since Tuesday and Nobody Told the Driver";
  await write(await menuOf(card(gm, "The line"), "A Tunnel Ahead"), "Wording of A Tunnel Ahead", long);
  await expect(card(wren, "The line")).toContainText(long);
  await gm.keyboard.press("Escape");
  const box = await card(gm, "The line").getByText(long).boundingBox();
  expect(box?.height, "a long aspect wraps").toBeGreaterThan(45);
  await write(await menuOf(card(gm, "The car"), "The car"), "Name of The car", "The van");
  await gm.keyboard.press("Escape");

  await grip(card(gm, "The line"), long).dragTo(card(gm, "The van"));
  await expect(card(wren, "The van")).toContainText(long);
  await expect(card(gm, "The line")).toHaveCount(0);
  await grip(card(gm, "The van"), "Swaying Lanterns").dragTo(part(gm, "Wren"));
  await expect(card(wren, "Wren")).toContainText("Swaying Lanterns");

  await choose(await menuOf(card(gm, "The van"), "Stacks of Mailbags"), "Move to…", "Game aspects");
  await expect(card(wren, "Game aspects").getByRole("img", { name: "Free invoke for PCs" })).toBeVisible();
  const menu = await menuOf(card(wren, "Game aspects"), "Stacks of Mailbags");
  await expect(button(menu, "Send to chat")).toBeVisible();
  await expect(button(menu, "Remove")).toHaveCount(0);
  await wren.keyboard.press("Escape");
  await expect(menu).toHaveCount(0);
  await expect(theTable(wren)).toBeVisible();
});

test("what the GM hides reaches no player's page until it is revealed", async ({ table }) => {
  const [gm, wren] = await sit(table);
  await button(theTable(gm), "Write hidden").click();
  await write(theTable(gm), "New card", "The stowaway");
  await write(card(gm, "The stowaway"), "Add an aspect (hidden)", "Armed");
  await button(hand(gm), "Play as Wren").click();
  await write(hand(gm), "Add a status (hidden)", "Poisoned");
  await write(theTable(gm), "New countdown", "The fuse");
  await (await directoryEntry(gm, "actors", "Railway Guard")).dragTo(hand(gm));
  await expect(button(hand(gm), "Play as Railway Guard")).toBeVisible();
  await button(hand(gm), "Compel Wren with Poisoned").click();
  await button(offer(wren, "compel"), "Accept, +1").click();
  await expectPoints(wren, { Wren: 4 });
  expect(await wren.content()).not.toMatch(/stowaway|Armed|Poisoned|The fuse|Railway Guard|Paid by the Arrest/);

  await button(await menuOf(card(gm, "The stowaway"), "Armed"), "Hidden").click();
  await expect(card(wren, "The stowaway")).toContainText("Armed");
  await gm.keyboard.press("Escape");
  await button(await about(gm, "Railway Guard"), "Hide Railway Guard").click();
  await expect(await about(wren, "Railway Guard")).toContainText("Paid by the Arrest");
  await button(card(gm, "The fuse"), "Options for The fuse").click();
  await button(card(gm, "The fuse"), "Hidden").click();
  await card(gm, "The fuse").getByRole("spinbutton", { name: "Boxes" }).fill("1");
  await gm.keyboard.press("Enter");
  await expect(card(wren, "The fuse").getByRole("checkbox")).toHaveCount(1);
  await expect(card(gm, "The fuse").getByRole("checkbox")).toHaveCount(1);
  await card(gm, "The fuse").getByRole("checkbox").click();
  await expect(card(wren, "The fuse").getByRole("img", { name: "Time is up" })).toBeVisible();
});

test("a scene is prepared on its sheet, tied to a map, and replaces the one in play in one click", async ({
  table,
}) => {
  const [gm, wren] = await sit(table);
  await gm.evaluate(`Scene.implementation.create({ name: "Yard", active: false })`);
  await write(card(wren, "Wren"), "Add a status", "Sooty");
  await button(theTable(gm), "Scenes").click();
  await write(theTable(gm), "Prepare a new scene", "The Depot");
  await button(card(gm, "Scenes"), "The Depot").click();
  const sheet = gm.locator(".fourfold-window");
  await write(card(sheet, "The scene"), "Add an aspect", "Shunting Wagons");
  await choose(sheet, "Bring someone in…", "Railway Guard");
  await expect(button(sheet, "Railway Guard")).toBeVisible();
  await choose(sheet, "Map", "Yard");
  await expect(sheet.getByLabel("Map").locator("option[selected]")).toHaveText("Yard");
  await button(sheet, "Backdrop…").click();
  await expect(gm.locator("#fourfold-pictures")).toContainText("The Depot");
  await closeWindow(gm.locator("#fourfold-pictures"));
  await closeWindow(sheet);
  expect(await wren.content()).not.toMatch(/Depot|Shunting/);

  await button(theTable(gm), "Scenes").click();
  const cost = await costOf([gm, wren], async () => {
    await button(theTable(gm), "Play The Depot").click();
    await expect.poll(() => wren.evaluate("game.scenes.active.name")).toBe("Yard");
  });
  expect(cost).toBe(1);
  await expect.poll(() => gm.evaluate(`game.settings.get("fourfold", "gathering")`)).toMatch(/^map/);
  await expect(head(wren), "a scene with a map opens on that").toHaveCount(0);
  await openTable(gm, wren);
  await expect(card(wren, "The scene")).toContainText("Shunting Wagons");
  await expect(face(wren, "Railway Guard")).toBeVisible();
  await expect(card(wren, "Wren")).not.toContainText("Sooty");
  await button(await ledger(gm), "Undo Put The Depot in play").click();
  await expect(card(wren, "Wren")).toContainText("Sooty");
  await expect(card(wren, "The car")).toBeVisible();
});

test("the campaign has a sheet, and neither it nor a situation gets a token", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  for (const name of ["The Mail Car", "Campaign"]) {
    await (await directoryEntry(gm, "actors", name)).dragTo(gm.locator("#board"));
  }
  await expect(notice(gm, "has no token").first()).toBeVisible();
  expect(await gm.evaluate("canvas.scene.tokens.size")).toBe(0);
  const sheet = await openActor(gm, "Campaign");
  await write(card(sheet, "Game aspects"), "Add an aspect", "The Long Winter");
  await button(sheet, "Open the Table").click();
  await expect(card(gm, "Game aspects")).toContainText("The Long Winter");
});

test("a called check takes a compel, a free invoke, a change of scene and the GM's ruling", async ({ table }) => {
  const [gm, wren] = await sit(table);
  await button(theTable(gm), "Call for a check").click();
  const call = card(gm, "Call for a check");
  await call.getByRole("textbox").fill("Keep your feet");
  await call.getByLabel("Difficulty").fill("12");
  await button(call, "Wren").click();
  await button(call, "Call on Wren").click();
  await expect(offer(wren, "call")).toContainText(/Difficulty 12[^]*Keep your feet/);
  await expect(call).toHaveCount(0);
  await roll(button(offer(wren, "call"), "Agility + Covertly 9"), 0);
  const check = offer(wren, "check");
  await expect(totals(check)).toHaveText(["9", "12"]);

  const cost = await costOf([gm, wren], async () => {
    await tag(wren, "Stacks of Mailbags").click();
    await expect(totals(check)).toHaveText(["11", "12"]);
  });
  expect(cost, "a scene aspect's free invoke").toBe(1);

  await button(check, "Compel…").click();
  await button(check, "Compel Wren with Owes the Wrong People").click();
  await write(offer(wren, "compel"), "What goes wrong?", "A creditor is aboard");
  await expect(offer(gm, "check")).toContainText("A compel waits for an answer");
  await theTable(gm).locator(".ff-roll-tabs button", { hasText: "Owes the Wrong People" }).click();
  await expect(offer(gm, "compel").getByRole("textbox")).toHaveValue("A creditor is aboard");
  await button(offer(gm, "compel"), "Agree, +1").click();
  await expect(check).toContainText(/Wren is compelled by\s+Owes the Wrong People/);
  await expectPoints(wren, { Wren: 4 });

  await button(check, "Aspects…").click();
  await check.getByRole("textbox", { name: /Find an aspect/ }).fill("Loose Strap");
  await expect(chip(check, "Loose Strap")).toBeVisible();
  await sceneOption(gm, "Explicit");
  await expect(chip(check, "Loose Strap")).toHaveCount(0);

  await button(offer(gm, "check"), "Adjust").click();
  await button(offer(gm, "check").getByRole("group", { name: "Overrule" }), "Succeed").click();
  await button(check, "Take the success").click();
  await write(check, "Tell what happens", "She lands in the mail.");
  await expect(offer(gm, "check").getByRole("textbox")).toHaveValue("She lands in the mail.");
});

test("a player rolls from the hand with one click", async ({ table }) => {
  const [gm, wren] = await sit(table);
  await expect(button(hand(wren), "Play as Bram")).toHaveCount(0);
  await roll(button(hand(wren), "Agility + Covertly 9"), 1);
  await expect(totals(offer(gm, "check"))).toHaveText(["10", "7"]);
});

test("the GM rolls without an actor, moves points by hand and begins a session", async ({ table }) => {
  const [gm, wren] = await sit(table);
  await theTable(gm).getByLabel("Rating for a quick roll").fill("8");
  await roll(button(theTable(gm), "Quick roll"), 2);
  await expect(totals(lastCard(wren)).first()).toHaveText("10");

  await button(hand(gm), "Play as Wren").click();
  await button(hand(gm), "Take a point from Wren").click();
  await expect(await ledger(wren)).toContainText("−1 Wren · By hand");
  await expect((await ledger(wren)).getByRole("button")).toHaveCount(0);
  await button(theTable(gm), "Session").click();
  await button(theTable(gm), "Begin a session").click();
  await expectPoints(wren, { Wren: 3 });
  await button(await ledger(gm), "Undo Began a game session").click();
  await expectPoints(wren, { Wren: 2 });
  await expect(await ledger(wren)).toContainText("−1 Wren · Undone");
});

test("under the bowl, a prepared scene is charged when it is put in play", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await useRules(gm, "aspectsOnly");
  const sheet = await openActor(gm, "The Mail Car");
  await button(sheet, "Explicit").click();
  for (const aspect of ["Swaying Lanterns", "A Tunnel Ahead"]) {
    await button(await menuOf(sheet, aspect), "Detrimental").click();
    await expect(sheet.locator(".ff-aspect-row", { hasText: aspect }).getByRole("img")).toHaveAccessibleName(
      "Detrimental",
    );
  }
  await button(sheet, "Put in play").click();
  await expect(button(sheet, "In play: open the Table")).toBeVisible();
  await openTab(gm, "combat");
  await expect(tracker(gm).getByRole("img", { name: "Fate points held by the GM: 5" })).toBeVisible();
});

test("a result is followed up from its card in the chat log", async ({ table }) => {
  const [gm, wren] = await sit(table);
  await roll(button(theTable(wren), "Agility + Covertly 9"), 0);
  await button(lastCard(wren), "Take the success").click();
  await button(lastCard(wren), "That does not settle it…").click();
  await button(lastCard(wren), "Remove A Tunnel Ahead").click();
  await expect(lastCard(gm)).toContainText(/The scene loses\s+A Tunnel Ahead/);
  await expect(card(gm, "The line")).toHaveCount(0);
});
