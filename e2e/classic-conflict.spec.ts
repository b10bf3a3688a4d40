import { button, choose, menu, openCheck, roll, row, seats, totals, tracker, turn, useRules, write } from "./play.ts";
import { dragToken, expect, openTab, placeToken, SEATS, test } from "./table.ts";

test.use({ world: "empty" });

/** New characters have the pyramid in list order: Notice 4, Athletics and Fight 3. An NPC rolls 2. */
async function cast(gm) {
  await useRules(gm, "classicConflict", { plainRolls: false });
  await gm.evaluate(
    async ([first, second]) => {
      const owned = (user) => ({ type: "character", ownership: { [user]: 3 } });
      await Actor.create([
        { name: "Wren", ...owned(first) },
        { name: "Bram", ...owned(second) },
        { name: "Guard", type: "npc" },
        { name: "Smuggler", type: "npc" },
      ]);
      await game.actors
        .getName("Smuggler")
        .createEmbeddedDocuments("Item", [{ type: "aspect", name: "Bad Knee", system: { hidden: true } }]);
    },
    [SEATS.player1._id, SEATS.player2._id],
  );
}

const zone = (page, name) =>
  tracker(page).getByRole("list", { name: "Zones" }).getByRole("listitem", { name, exact: true });
const action = (page, name) => button(turn(page).getByRole("group", { name: "Action" }), name).click();
const pass = async (page, name) => {
  await button(row(page, name), "Go next").click();
  await expect(turn(page)).toContainText(`${name}’s turn`);
};
const take = async (page, label) => {
  await button(openCheck(page), label).click();
  await expect(openCheck(page)).toHaveCount(0);
};

test("three sides fight across three zones with every conflict action", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  await cast(gm);

  await test.step("the GM sets up sides, zones and aspects from the tracker", async () => {
    await button(tracker(gm), "Begin an encounter").click();
    for (const name of ["the party", "Guard", "Smuggler"]) await button(tracker(gm), `Add ${name}`).click();
    await button(tracker(gm), "Encounter options").click();
    await write(tracker(gm), "Name of NPCs", "The Watch");
    await write(tracker(gm), "Add a side", "Smugglers");
    await expect(tracker(gm).getByRole("textbox", { name: "Name of Smugglers" })).toBeVisible();
    await button(tracker(gm), "Encounter options").click();
    for (const name of ["Quay", "Warehouse", "Loft"]) {
      await write(tracker(gm), "Add a zone", name);
      await expect(zone(wren, name)).toBeVisible();
    }
    await button(zone(gm, "Loft"), "Edit Loft").click();
    await zone(gm, "Loft").getByRole("spinbutton", { name: "Rating of the border with Warehouse" }).fill("1");
    await gm.keyboard.press("Enter");
    await write(zone(gm, "Loft"), "Add a zone aspect", "Rotten Boards");
    await expect(zone(wren, "Loft")).toContainText("Rotten Boards");
    await choose(await menu(gm, "Smuggler"), "Side", "Smugglers");
    await button(row(gm, "Smuggler"), "Warehouse").click();
    await expect(button(zone(wren, "Warehouse"), "Target Smuggler")).toBeVisible();
    await button(zone(gm, "Loft"), "Edit Loft").click();
    await button(row(gm, "Smuggler"), "Options for Smuggler").click();
  });

  await test.step("two sides want the initiative, and one roll decides", async () => {
    await button(row(wren, "Wren"), "Go first").click();
    await button(row(gm, "Guard"), "Go first").click();
    await roll(button(row(wren, "Wren"), "Check initiative"), 0);
    await expect(row(gm, "Wren")).toContainText("+4");
    await roll(button(tracker(gm), "Start"), 1);
    await expect(turn(bram)).toContainText("Wren’s turn");
  });

  await test.step("Wren blocks attacks, with Bram's help as an interrupt", async () => {
    await action(wren, "Block");
    await roll(button(turn(wren), "Fight 3"), 0);
    await button(openCheck(bram), "Help with Bram and keep the action").click();
    await write(openCheck(wren), "Name what you are stopping", "Nobody lays a hand on us");
    await take(wren, "Set the block at 4");
    await pass(wren, "Guard");
  });

  await test.step("the guard attacks both: the higher of the block and each defence counts", async () => {
    await button(row(gm, "Wren"), "Target Wren").click();
    await button(row(gm, "Bram"), "Target Bram").click({ modifiers: ["Shift"] });
    await roll(button(turn(gm), "Anything else 2"), 3);
    await button(openCheck(gm), "Move a shift to this target").first().click();
    await expect(totals(openCheck(wren))).toHaveText(["4", "?", "1", "?"]);
    await roll(button(openCheck(wren), "Athletics 3"), 2);
    await roll(button(openCheck(bram), "Athletics 3"), -3);
    await expect(totals(openCheck(gm))).toHaveText(["4", "5", "1", "4"]);
    await button(openCheck(gm), "Take the miss").first().click();
    await expect(button(openCheck(gm), "Take the miss")).toHaveCount(1);
    await take(gm, "Take the miss");
    await pass(gm, "Bram");
  });

  await test.step("Bram moves one zone and maneuvers to find a hidden aspect, at -1 for each", async () => {
    await button(turn(bram), "Free action").click();
    await button(zone(bram, "Warehouse"), "Move here").click();
    await expect(turn(bram)).toContainText("Supplemental: move");
    await button(zone(bram, "Warehouse"), "Target Smuggler").click();
    await action(bram, "Advantage");
    await roll(button(turn(bram), "Notice 4"), 1);
    await choose(openCheck(bram), "What the advantage works on", "Find a hidden aspect");
    await expect(openCheck(bram)).toContainText(/Helped another.*Supplemental action/s);
    await expect(bram.locator("body")).not.toContainText("Bad Knee");
    await roll(button(openCheck(gm), "Anything else 2"), 0);
    await take(gm, "Find it, with 1 free");
    await expect(tracker(bram)).toContainText("Bad Knee");
    await pass(bram, "Smuggler");
  });

  await test.step("the smuggler sprints over the barrier, and picks who opens the next round", async () => {
    await expect(zone(gm, "Loft")).toContainText("Shifts to sprint: 2");
    await action(gm, "Sprint");
    await roll(button(turn(gm), "Anything else 2"), 0);
    await take(gm, "Reach Loft");
    await expect(button(zone(wren, "Loft"), "Target Smuggler")).toBeVisible();
    await pass(gm, "Bram");
    await expect(tracker(wren).getByRole("heading")).toHaveText("Round 2");
  });

  await test.step("Bram works on an existing aspect, and Wren makes a new one", async () => {
    await action(bram, "Advantage");
    await roll(button(turn(bram), "Physique 2"), 1);
    await choose(openCheck(bram), "What the advantage works on", "Add free invokes");
    await choose(openCheck(bram), "Which aspect?", "Rotten Boards");
    await expect(openCheck(gm).getByRole("combobox", { name: "Which aspect?" })).toHaveValue(/Item/);
    await take(bram, "Add 2 free");
    await pass(bram, "Wren");
    await action(wren, "Advantage");
    await roll(button(turn(wren), "Stealth 1"), 0);
    await write(openCheck(wren), /Name the aspect/, "Behind the Barrels");
    await expect(tracker(gm).getByRole("region", { name: "The scene" })).toContainText("Behind the Barrels");
    await pass(wren, "Smuggler");
  });

  await test.step("attacked by the third side before he has acted, the guard takes full defence", async () => {
    await button(row(gm, "Guard"), "Target Guard").click();
    await roll(button(turn(gm), "Anything else 2"), 3);
    await button(openCheck(gm), "Full defence").click();
    await expect(row(wren, "Guard")).toContainText("Full defence");
    await roll(button(openCheck(gm), "Anything else 2"), 0);
    await expect(totals(openCheck(wren))).toHaveText(["5", "4"]);
    await take(gm, /^Mark 1/);
    await expect(tracker(wren)).toContainText("Smuggler picks who opens the next round.");
  });
});

test("a zone that is tied to a Region follows the tokens", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await cast(gm);
  await gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Docks", active: true });
    const { size } = scene.grid;
    await scene.createEmbeddedDocuments("Region", [
      { name: "Upstairs", shapes: [{ type: "rectangle", x: 4 * size, y: 0, width: 4 * size, height: 6 * size }] },
    ]);
  });
  await placeToken(gm, "Guard", 2, 2);
  await openTab(gm, "combat");
  await gm.evaluate(() => game.scenes.viewed.tokens.getName("Guard").toggleCombatant());
  for (const name of ["Quay", "Loft"]) await write(tracker(gm), "Add a zone", name);
  await button(zone(gm, "Loft"), "Edit Loft").click();
  await choose(zone(gm, "Loft"), "Map region", "Upstairs");
  await expect(button(zone(gm, "Quay"), "Target Guard")).toBeVisible();
  await dragToken(gm, "Guard", 5, 2);
  await expect(button(zone(gm, "Loft"), "Target Guard")).toBeVisible();
});
