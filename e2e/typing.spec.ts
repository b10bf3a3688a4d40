import { button, chip, lastCard, notice, openCheck, seats, totals, tracker, wrensCheck, write } from "./play.ts";
import { openTable, sceneOption, theTable } from "./scenes.ts";
import { closeWindow, expect, openActor, openTab, test } from "./table.ts";

const field = (scope, name) => scope.getByRole("textbox", { name });
const tray = (page) => page.getByRole("region", { name: "Text that was not sent" });

test("Enter sends, Escape cancels, and leaving a field does neither", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await openTable(gm);
  const name = theTable(gm).locator('[data-key="begin scene"]');
  table.sandbox.stats.reset();
  await name.pressSequentially("The Tra");
  await gm.keyboard.press("Tab");
  await expect(name).toHaveValue("The Tra");
  await name.press("Escape");
  await expect(name).toHaveValue("");
  expect(table.sandbox.stats.writes).toEqual([]);

  await name.fill("The Train");
  await name.press("Enter");
  await expect(tracker(wren)).toContainText("The Train");
  const aspect = theTable(gm).locator('.ff-index input.ff-write[data-command*="aspect.add"]').first();
  await aspect.fill("A Bomb Aboard");
  await button(theTable(gm), "Write hidden").click();
  await aspect.press("Enter");
  await expect(tracker(gm)).toContainText("A Bomb Aboard");
  await button(theTable(gm), "Write hidden").click();
  await write(tracker(gm), "Add a scene aspect", "Thick Fog");
  await expect(tracker(wren)).toContainText("Thick Fog");
  await expect(tracker(wren)).not.toContainText("A Bomb Aboard");
});

test("a typed number waits for Enter, and its arrows do not", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  const number = openCheck(gm).getByRole("spinbutton", { name: "Difficulty" });
  await number.fill("1");
  await number.blur();
  await chip(openCheck(gm), "A Tunnel Ahead").click();
  await expect(totals(openCheck(wren))).toHaveText(["9", "9"]);
  await number.press("Enter");
  await expect(totals(openCheck(wren))).toHaveText(["9", "3"]);
  await number.press("ArrowUp");
  await expect(totals(openCheck(wren))).toHaveText(["9", "4"]);
});

test("a draft whose field goes is offered back, takes the next letters, and returns with the field", async ({
  table,
}) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  await openTable(gm);
  await sceneOption(gm, "Implicit");
  await field(tracker(wren), "Add a scene aspect").pressSequentially("Loose ");
  await sceneOption(gm, "Explicit");
  await expect(field(tray(wren), "Add a scene aspect")).toBeFocused();
  await wren.keyboard.type("board");
  await expect(theTable(wren).locator(".ff-table-head"), "B is a letter, and no shortcut").toBeVisible();
  await expect(tracker(gm)).not.toContainText("Loose");

  await sceneOption(gm, "Implicit");
  await expect(tray(wren)).toHaveCount(0);
  await wren.keyboard.type("s");
  await wren.keyboard.press("Enter");
  await expect(tracker(gm)).toContainText("Loose boards");
});

for (const tab of ["chat", "combat"] as const) {
  test(`a half-typed line outlives its card in the ${tab} tab`, async ({ table }) => {
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    await chip(openCheck(wren), "Swaying Lanterns").click();
    await openTab(wren, tab);
    await field(tab === "chat" ? lastCard(wren) : openCheck(wren), "How? (optional)").pressSequentially("I duck");
    await expect(totals(openCheck(gm))).toHaveText(["11", "7"]);
    if (tab === "chat") await gm.evaluate("game.messages.contents.at(-1).delete().then(() => {})");
    else await button(openCheck(gm), "Take the success and a boost").click();
    await expect(field(tray(wren), "How? (optional)")).toHaveValue("I duck");
    await expect(field(tray(wren), "How? (optional)")).toBeFocused();
    await expect(gm.locator("body")).not.toContainText("I duck");
    await wren.keyboard.press("Escape");
    await expect(tray(wren)).toHaveCount(0);
  });
}

test("text that the referee refuses comes back", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await expect(totals(openCheck(gm))).toHaveText(["11", "7"]);
  table.sandbox.faults.delay("player1", 1500, { direction: "from", kind: "socket" });
  await write(openCheck(wren), "How? (optional)", "I duck the light");
  await gm.evaluate("game.messages.contents.at(-1).delete().then(() => {})");
  await expect(notice(wren, "That is no longer there.")).toBeVisible();
  await expect(field(tray(wren), "How? (optional)")).toHaveValue("I duck the light");
});

test("closing a window saves its rich text, and offers its unsent lines back", async ({ table }) => {
  const [wren] = await seats(table, ["player1"]);
  const sheet = await openActor(wren, "Wren");
  const line = sheet.locator('[data-key="add aspect"]');
  await line.fill("Afraid of Hei");
  await closeWindow(sheet);
  await expect(tray(wren).getByRole("textbox")).toHaveValue("Afraid of Hei");
  await openActor(wren, "Wren");
  await expect(line).toHaveValue("Afraid of Hei");
  await line.press("Escape");

  await button(sheet, "Edit").first().click();
  const editor = sheet.locator("prose-mirror").first();
  await button(editor, "Edit").click();
  await editor.getByRole("textbox").fill("Born on the night mail.");
  await closeWindow(sheet);
  await expect.poll(() => wren.evaluate(`game.actors.getName("Wren").system.notes`)).toContain("night mail");
});
