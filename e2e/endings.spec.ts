import { director } from "./guards/stage.ts";
import { agree, button, gather, menu, points, roll, row, seats, tracker } from "./play.ts";
import { windowOf } from "./people.ts";
import { openTable, theTable } from "./scenes.ts";
import { expect, openTab, test } from "./table.ts";

test("ending a scene asks about a waiting hit, ends its fight, and leaves the library's NPC fresh", async ({
  table,
}) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, get, actor, sides } = director(gm);
  await give("scene.begin", { name: "The Platform" });
  await gather(gm, "Railway Guard", "Railway Guard");
  await roll(button(tracker(gm), "Start"), 0, 0, 0, 0);
  await button(await menu(gm, "Railway Guard 2"), "Defeated").click();
  const guard = await get(`game.combat.combatants.getName("Railway Guard").actor.uuid`);
  const card = await give("check.start", { actor: guard, opponents: [await actor("Wren")] }, 4);
  await give("check.defend", { card, side: (await sides(card))[1], traits: await wrensTraits(gm) }, -4);
  await expect(button(await openTab(gm, "actors"), /^Railway Guard/)).toHaveCount(1);

  await openTable(gm);
  await button(theTable(gm), "End scene").click();
  await expect(theTable(gm)).toContainText("The encounter ends");
  await button(theTable(gm), "End the scene").click();
  await agree(gm, /a hit of \d+ on Wren/);
  await expect(row(wren, "Wren")).toHaveCount(0);
  expect(
    await get(
      `game.actors.filter(({ name }) => name.startsWith("Railway Guard")).map(({ system }) => system.takenOut)`,
    ),
  ).toEqual([false]);
  expect(await get(`fromUuidSync("${card}").system.open`)).toBe(false);
});

const wrensTraits = (page) =>
  page.evaluate(() => ["Agility", "Covertly"].map((name) => game.actors.getName("Wren").items.getName(name).id));

test("a copy that the GM keeps outlives its scene", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  const { give, get } = director(gm);
  await gather(gm, "Railway Guard", "Railway Guard");
  await get(`game.actors.getName("Railway Guard 2").sheet.render({ force: true }).then(() => "")`);
  const sheet = windowOf(gm, "NPC: Railway Guard 2");
  await button(sheet, "Keep").click();
  await expect(button(sheet, "Keep")).toHaveCount(0);
  await give("encounter.end", { encounter: await get("game.combat.uuid") });
  await give("scene.end", { situation: "" });
  await expect(button(await openTab(gm, "actors"), /^Railway Guard/)).toHaveText([/Railway Guard/, /Railway Guard 2/]);

  await button(sheet, "Edit").click();
  await sheet.getByRole("combobox", { name: "Nameless" }).selectOption("yes");
  await expect.poll(() => get(`game.actors.getName("Railway Guard 2").system.stock`)).toBe("yes");
});

test("conceding asks first and is announced, and is paid when the encounter ends", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  await gather(gm, "Inspector Quill");
  await roll(button(tracker(gm), "Start"), 4, 4, -4);
  await button(await menu(wren, "Wren"), "Concede").click();
  await agree(wren, "Wren concedes");
  await expect(bram.locator("#chat")).toContainText("Wren concedes. Fate points due: 1.");
  await button(gm.locator("#combat"), "End encounter").click();
  await button(gm, "Yes").click();
  await expect.poll(() => points(wren, "Wren")).toBe(4);
});

test("a compel is offered once, and clearing the chat returns the point staked on it", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, actor, item } = director(wren);
  const who = await actor("Bram");
  const offer = { who, aspect: await item(who, "Retired Strongman") };
  await give("compel.offer", offer);
  await expect(give("compel.offer", offer)).rejects.toThrow("That compel waits for Bram already.");
  expect(await points(wren, "Wren")).toBe(2);
  await gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => ""));
  await expect.poll(() => points(wren, "Wren")).toBe(3);
  await expect.poll(() => wren.evaluate("game.messages.size")).toBe(0);
});
