import {
  button,
  chip,
  gather,
  lastCard,
  notice,
  openCheck,
  points,
  roll,
  row,
  seats,
  totals,
  tracker,
  wrensCheck,
  write,
} from "./play.ts";
import { expect, expectAtOnce, openActor, openTab, reload, test } from "./table.ts";

test.describe("a command takes effect once or not at all", () => {
  test("through a double click, and a request that arrives twice", async ({ table }) => {
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    table.sandbox.faults.duplicate("player1");
    await chip(openCheck(wren), "Courier Who Reads the Mail").dblclick({ delay: 120 });
    await expect(totals(openCheck(gm))).toHaveText(["11", "7"]);
    await button(openCheck(wren), "Take the success and a boost").click();
    await expect(lastCard(gm)).toContainText("Succeeds with style, by 4");
    expect(await points(gm, "Wren")).toBe(2);
  });

  test("through a lost request, with the control disabled meanwhile", async ({ table }) => {
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    table.sandbox.faults.drop("player1");
    const aspect = chip(openCheck(wren), "Swaying Lanterns");
    await aspect.click();
    await expectAtOnce(aspect).toHaveAttribute("aria-busy", "true");
    await aspect.click({ force: true });
    await expect(totals(openCheck(wren))).toHaveText(["11", "7"]);
    expect(await points(gm, "Wren")).toBe(2);
  });

  test("through two GM tabs, of which the referee's then closes", async ({ table }) => {
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    const [second] = await seats(table, ["gm"]);
    await chip(openCheck(wren), "Swaying Lanterns").click();
    await expect(totals(openCheck(gm))).toHaveText(["11", "7"]);
    await second.close();
    await chip(openCheck(wren), "Courier Who Reads the Mail").click();
    await expect(totals(openCheck(gm))).toHaveText(["13", "7"], { timeout: 15_000 });
    expect(await points(gm, "Wren")).toBe(1);
  });

  for (const moment of ["before-batch", "before-ack"] as const) {
    test(`through a GM who drops ${moment}`, async ({ table }) => {
      const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
      const cut = table.sandbox.faults.cut("gm", moment);
      await chip(openCheck(wren), "Swaying Lanterns").click();
      await cut;
      table.sandbox.faults.restore("gm");
      await expect(totals(openCheck(wren))).toHaveText(["11", "7"], { timeout: 20_000 });
      await reload(gm);
      await chip(openCheck(wren), "Courier Who Reads the Mail").click();
      await expect(totals(openCheck(wren))).toHaveText(["13", "7"], { timeout: 15_000 });
      expect(await points(gm, "Wren")).toBe(1);
    });
  }
});

test("two invokes at once both count, and a decision on totals that have changed is refused", async ({ table }) => {
  const [gm, wren, bram] = await wrensCheck(table);
  table.sandbox.faults.delay("gm", 400, { direction: "to", kind: "socket" });
  await Promise.all([
    chip(openCheck(wren), "Swaying Lanterns").click(),
    chip(openCheck(bram), "Retired Strongman").click(),
  ]);
  await expect(totals(openCheck(wren))).toHaveText(["13", "7"]);

  table.sandbox.faults.clear();
  table.sandbox.faults.delay("player1", 2000, { direction: "from", kind: "socket" });
  await button(openCheck(wren), "Take the success and a boost").click();
  await chip(openCheck(gm), "A Tunnel Ahead").click();
  await expect(notice(wren, "The totals have just changed")).toBeVisible();
  await expect(totals(openCheck(wren))).toHaveText(["13", "9"]);
});

test("a button does what it said when it was pressed, though a redraw comes before the release", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  const aspect = await chip(openCheck(wren), "Swaying Lanterns").elementHandle();
  await aspect.hover();
  await wren.mouse.down();
  await gm.evaluate(async () => {
    const lanterns = game.actors.getName("The Mail Car").items.getName("Swaying Lanterns");
    await lanterns.delete();
  });
  await expect.poll(() => aspect.textContent()).not.toContain("Swaying Lanterns");
  await aspect.hover({ position: { x: 12, y: 8 } });
  await wren.mouse.up();
  await expect(notice(wren, "That is no longer there.")).toBeVisible();
  expect(await points(gm, "Wren")).toBe(3);
});

test("with no GM, a player plays what is theirs and is told beforehand what needs the GM", async ({ table }) => {
  const [gm, wren, bram] = await wrensCheck(table);
  await gm.close();
  await wren.waitForFunction("!game.users.activeGM");
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await expect(openCheck(bram)).toContainText("paid by Wren");
  for (const [page, aspect] of [
    [wren, "Stacks of Mailbags"],
    [bram, "Retired Strongman"],
  ] as const) {
    await expect(chip(openCheck(page), aspect)).toBeDisabled();
    await expect(chip(openCheck(page), aspect)).toHaveAttribute("data-tooltip-text", /That needs the GM/);
  }
  await button(openCheck(wren), "Take the success and a boost").click();
  await expect(lastCard(bram)).toContainText("Wren gains a boost");
  expect([await points(bram, "Wren"), await points(bram, "Bram")]).toEqual([2, 3]);
});

test("a player takes an invoke back until someone answers it", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await button(openCheck(wren), "Take back Swaying Lanterns").click();
  await expect(totals(openCheck(gm))).toHaveText(["9", "7"]);
  expect(await points(gm, "Wren")).toBe(3);
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await expect(button(openCheck(wren), "Take back Swaying Lanterns")).toBeVisible();
  await chip(openCheck(gm), "A Tunnel Ahead").click();
  await expect(button(openCheck(wren), "Take back Swaying Lanterns")).toHaveCount(0);
});

test("a second invoke is one request and one batch of under 2.5 kB", async ({ table }) => {
  const [, wren] = await wrensCheck(table, ["gm", "player1"]);
  await chip(openCheck(wren), "Courier Who Reads the Mail").click();
  await expect(totals(openCheck(wren))).toHaveText(["11", "7"]);
  table.sandbox.stats.reset();
  await chip(openCheck(wren), "Swaying Lanterns").click();
  await expect(totals(openCheck(wren))).toHaveText(["13", "7"]);
  const { messages, writes } = table.sandbox.stats;
  expect([messages.length, writes.map(({ batch }) => batch)]).toEqual([1, [true]]);

  expect(writes[0].bytes).toBeLessThan(2500);
});

for (const tab of ["chat", "combat"] as const) {
  test(`typing, the caret and focus in a card survive others' updates, in the ${tab} tab`, async ({ table }) => {
    const [gm, wren, bram] = await wrensCheck(table);
    await chip(openCheck(wren), "Swaying Lanterns").click();
    await openTab(wren, tab);
    const card = tab === "chat" ? lastCard(wren) : openCheck(wren);
    const note = card.getByRole("textbox", { name: "How? (optional)" });
    await note.pressSequentially("I duck the light");
    for (let step = 0; step < "the light".length; step++) await wren.keyboard.press("ArrowLeft");
    await chip(openCheck(bram), "Retired Strongman").click();
    await chip(openCheck(gm), "A Tunnel Ahead").click();
    await expect(totals(card)).toHaveText(["13", "9"]);
    await expect(note).toBeFocused();
    await wren.keyboard.type("under ");
    await wren.keyboard.press("Enter");
    await expect(openCheck(bram)).toContainText("I duck under the light");
  });
}

test("what is hidden is in no player's page", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  const everything = (page) =>
    page.evaluate(() => document.body.innerHTML + game.messages.map(({ content }) => content).join());
  await gather(gm, "Inspector Quill", "Railway Guard");
  await button(row(gm, "Railway Guard"), "Options for Railway Guard").click();
  await button(row(gm, "Railway Guard"), "Hidden").click();
  await expect(row(wren, "Railway Guard")).toHaveCount(0);
  await roll(button(tracker(gm), "Start"), -4, -4, 3, 2);
  await button(tracker(gm), "Take with Railway Guard").click();
  await button(row(gm, "Wren"), "Target Wren").click();
  await roll(button(tracker(gm), "Brawling 8"), 1);
  await chip(openCheck(gm), "Paid by the Arrest").click();
  await button(openCheck(gm), /more…/).click();
  await chip(openCheck(gm), "In the Baron’s Pocket").click();
  await expect(totals(openCheck(wren)).first()).toHaveText("13");
  await expect(openCheck(wren)).toContainText("Someone unseen");
  for (const page of [wren, bram])
    expect(await everything(page)).not.toMatch(/Railway Guard|Brawling|Paid by the Arrest|Baron/);

  const sheet = await openActor(wren, "Wren");
  for (const [mode, rollerSees] of [
    ["Private to Gamemasters", true],
    ["Blind to Gamemasters", false],
  ] as const) {
    await button(await openTab(wren, "chat"), mode).click();
    const cards = await gm.locator("#chat .ff-card").count();
    await roll(button(sheet, "Social + Quickly 6"), 3);
    await expect(gm.locator("#chat .ff-card")).toHaveCount(cards + 1);
    await expect(wren.locator("#chat .chat-message").last()).toContainText(
      rollerSees ? "Social + Quickly" : "Only the GM sees this roll.",
    );
    await expect(
      bram.locator(".ff-card", { hasText: "Social + Quickly" }).filter({ hasText: "Difficulty" }),
    ).toHaveCount(0);
  }
});

test("a user's text stays text, and a refused entry is not lost", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  const markup = `<img src=x onerror="document.title='x'"> & {{name}} שלום 🎲`;
  await write(tracker(gm), "Add a scene aspect", markup);
  await button(openCheck(wren), /more…/).click();
  await chip(openCheck(wren), markup).click();
  await expect(lastCard(gm)).toContainText(markup);
  await expect(wren.locator('img[src="x"]')).toHaveCount(0);

  await write(tracker(gm), "Add a scene aspect", "x".repeat(501));
  await expect(notice(gm, "The limit is 500 characters.")).toBeVisible();
  await expect(tracker(gm).getByRole("textbox", { name: "Add a scene aspect" })).toHaveValue("x".repeat(501));
});
