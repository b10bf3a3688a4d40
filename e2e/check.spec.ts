import { button, chip, lastCard, openCheck, points, roll, seats, totals, tracker, write } from "./play.ts";
import { expect, openActor, openTab, test } from "./table.ts";

async function setUp(table) {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await button(tracker(gm), "The Mail Car").click();
  const sheet = await openActor(wren, "Wren");
  await openTab(wren, "combat");
  return { gm, wren, sheet };
}

test("a check is set up, adjusted, rolled, scrambled and resolved", async ({ table }) => {
  const { gm, wren, sheet } = await setUp(table);
  await button(sheet, "Might + Boldly 6").click({ modifiers: ["Shift"] });
  await expect(openCheck(wren)).toContainText("Fail 62% · Tie 20% · Succeed 17% · Style 1%");
  await button(openCheck(wren), "Raised on the Rooftops is obvious").click();
  await button(openCheck(gm), "Swaying Lanterns is obvious").click();
  await expect(totals(openCheck(wren))).toHaveText(["8", "9"]);
  await openCheck(gm).getByRole("spinbutton", { name: "Difficulty" }).fill("8");
  await gm.keyboard.press("Enter");
  await chip(openCheck(wren), "Stacks of Mailbags").click();
  await expect(totals(openCheck(wren))).toHaveText(["10", "10"]);
  expect(await points(gm, "Wren")).toBe(3);

  await roll(button(openCheck(wren), "Roll"), -3);
  await expect(openCheck(gm)).toContainText("2 invokes to succeed");
  await button(openCheck(wren), "Reroll").click();
  await roll(chip(openCheck(wren), "Courier Who Reads the Mail"), 1);
  await expect(totals(openCheck(gm))).toHaveText(["11", "10"]);

  await button(openCheck(gm), "Hold").click();
  await expect(button(openCheck(wren), "Take the success")).toBeDisabled();
  await button(openCheck(gm), "Hold").click();
  await button(openCheck(wren), "Take the success").click();
  await expect(lastCard(gm)).toContainText("Succeeds by 1");
  expect(await points(gm, "Wren")).toBe(2);
});

test("an advantage takes three clicks, and the GM can reopen and overrule it", async ({ table }) => {
  const { gm, wren, sheet } = await setUp(table);
  await roll(button(sheet, "Agility + Covertly 9"), 1);
  await button(openCheck(wren), "Advantage").click();
  await write(openCheck(wren), /Name the aspect/, "Lamp Knocked Out");
  const made = tracker(gm).locator(".ff-chip", { hasText: "Lamp Knocked Out" }).first();
  await expect(made.getByRole("img", { name: "Free invoke for Wren" })).toHaveCount(2);

  await openTab(gm, "chat");
  await button(lastCard(gm), "Reopen").click();
  await expect(tracker(wren).locator(".ff-chip", { hasText: "Lamp Knocked Out" })).toHaveCount(0);
  await button(lastCard(gm), "Adjust").click();
  await button(lastCard(gm).getByRole("group", { name: "Overrule" }), "Tie").click();
  await write(openCheck(wren), /Name the aspect/, "A Flicker");
  await expect(sheet.getByRole("textbox", { name: "Wording of A Flicker" })).toBeVisible();
});

test("a PC absorbs a hit with stress and a consequence, or is taken out", async ({ table }) => {
  const { gm, wren, sheet } = await setUp(table);
  const quill = await openActor(gm, "Inspector Quill");
  await openTab(gm, "combat");
  const attack = async (dice) => {
    await roll(button(quill, "Fencing 8"), dice);
    await button(openCheck(gm), "Adjust").click();
    await button(openCheck(gm).getByRole("group", { name: "Against" }), "Wren").click();
    await button(openCheck(gm), "Attack").click();
    await roll(button(openCheck(wren), "Might + Quickly 5"), 0);
  };
  await attack(2);
  await expect(openCheck(wren)).toContainText("5-shift hit");
  await button(openCheck(wren), "Mild + 3 stress").click();
  await write(tracker(wren), /Name it/, "Cut Brow");
  await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(3);
  await expect(sheet.getByRole("textbox", { name: "Wording of Cut Brow" })).toBeVisible();

  await attack(3);
  await button(openCheck(wren), "Other ways…").click();
  await button(openCheck(wren), "Be taken out").click();
  await expect(sheet).toContainText("Taken out");
});

test("a deleted card closes without effect, and its points stay spent", async ({ table }) => {
  const { gm, wren, sheet } = await setUp(table);
  await roll(button(sheet, "Agility + Covertly 9"), 0);
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await expect(totals(openCheck(gm))).toHaveText(["11", "7"]);
  await button(await openTab(gm, "chat"), /^Delete/)
    .last()
    .click();
  await expect(openCheck(wren)).toHaveCount(0);
  expect(await points(gm, "Wren")).toBe(2);
});
