import { button, choose, endTurn, gather, menu, openCheck, roll, row, seats, slots, tracker, turn } from "./play.ts";
import { expect, openActor, openTab, test } from "./table.ts";

test("a negotiation against a clock turns violent", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  const enter = async (name, value) => {
    await tracker(gm).getByRole("spinbutton", { name }).fill(value);
    await gm.keyboard.press("Enter");
  };

  await test.step("the GM sets up a nonviolent encounter with two rounds to spare, in a noisy car", async () => {
    await button(tracker(gm), "The Mail Car").click();
    await gather(gm, "Inspector Quill");
    await button(tracker(gm), "Encounter options").click();
    await choose(tracker(gm), "Kind", "Nonviolent");
    await choose(tracker(gm), "NPCs start", "Far");
    await enter("Environmental modifier", "-1");
    await enter("Time limit, in rounds", "2");
    await expect(tracker(wren)).toContainText("Rounds left: 2 of 2");
    await button(tracker(gm), "Encounter options").click();
  });

  await test.step("Mental and Social come first for initiative", async () => {
    await expect(row(wren, "Wren").getByRole("columnheader")).toHaveText(["Mental", "Social", "Might", "Agility"]);
    await roll(button(row(wren, "Wren"), "Social + Cleverly 7"), 0);
    await roll(button(row(bram, "Bram"), "Social + Boldly 8"), -2);
    await expect(gm.locator("#chat .ff-initiative-card .ff-roller")).toHaveCount(2);
    await roll(button(tracker(gm), "Start"), 3);
    await expect(slots(wren)).toHaveText([/NPCs.*\+2/s, /PCs.*−1/s, /PCs.*−2/s]);
  });

  await test.step("the order is a suggestion, and nothing is refused", async () => {
    await button(row(bram, "Bram"), "Act").click();
    await expect(turn(bram).getByRole("group", { name: "Far" })).toContainText("shout");
    await button(turn(bram), "Near Major").click();
    await button(turn(bram), "Talk").click();
    await button(turn(bram), "Handle gear").click();
    await button(turn(bram), "Drop").click();
    await expect(button(turn(bram), "Pick up Signal pistol")).toBeVisible();

    const sheet = await openActor(wren, "Wren");
    await openTab(wren, "combat");
    for (const dice of [-3, 1]) {
      await roll(button(sheet, "Social + Cleverly 7"), dice);
      await expect(openCheck(wren)).not.toContainText("Only the GM can apply it");
      await button(openCheck(wren), dice < 0 ? "Take the failure" : "Take the success").click();
      await expect(openCheck(wren)).toHaveCount(0);
    }
    await expect(row(gm, "Wren")).toContainText("Disadvantageous −1");
    await expect(button(row(wren, "Wren"), "Waive")).toHaveCount(0);
    await button(turn(wren), "Pick up Signal pistol").click();
    await expect(sheet).toContainText("Signal pistol");
    await endTurn(wren, "Wren");
  });

  await test.step("the circumstance moves Wren's slot, and the clock runs out", async () => {
    await button(row(gm, "Wren"), "Declare it").click();
    await expect(row(wren, "Wren")).toContainText("Disadvantageous −1 · declared");
    await choose(await menu(gm, "Inspector Quill"), "Circumstance", "Disadvantageous");
    await button(row(bram, "Inspector Quill"), "Waive").click();
    await expect(row(wren, "Inspector Quill")).not.toContainText("Disadvantageous");
    await button(tracker(gm), "Take with Inspector Quill").click();
    await endTurn(gm, "Inspector Quill");
    await expect(slots(wren)).toHaveText([/NPCs.*\+2/s, /PCs.*−2/s, /PCs.*−2/s]);
    await expect(tracker(bram)).toContainText("Rounds left: 1 of 2");
    await button(tracker(gm), "Use up a round").click();
    await expect(tracker(bram)).toContainText("Time is up.");
  });

  await test.step("it turns violent: everyone checks again, and the order binds", async () => {
    await button(tracker(gm), "Turn violent").click();
    await expect(row(wren, "Wren").getByRole("columnheader")).toHaveText(["Agility", "Mental", "Might", "Social"]);
    await roll(button(tracker(gm), "Start round 3"), -3, -3, 3);
    await expect(slots(wren).first()).toContainText("NPCs");
    await expect(button(row(bram, "Bram"), "Act")).toHaveCount(0);
    await roll(button(wren.getByRole("form"), "Might + Boldly 6"), 0);
    await expect(openCheck(wren)).toContainText("Out of turn. Only the GM can apply it.");
    await expect(button(openCheck(wren), /^Take the/)).toHaveCount(0);
    await expect(button(openCheck(gm), "Take the failure")).toBeEnabled();
  });
});
