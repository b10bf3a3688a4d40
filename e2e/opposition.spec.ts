import { bigBadRules, breakRules, makeUp } from "./opposition.ts";
import { button, choose, menu, notice, roll, row, tracker, write } from "./play.ts";
import { card, hand, offer, theTable } from "./scenes.ts";
import { face, part, staged } from "./space.ts";
import { expect, test } from "./table.ts";

test.use({ world: "empty", viewport: { width: 1366, height: 768 } });

test("a harmful block hurts, marks a countdown and is removed, and a boss breaks the rules", async ({ table }) => {
  test.slow();
  const { gm, wren, fight } = await staged(table, "condensed");
  const check = offer(wren, "check");

  await test.step("the GM makes a block by clicking its kind, and a countdown with a trigger", async () => {
    await hand(gm)
      .getByRole("textbox", { name: /^Make someone up/ })
      .fill("Razor wire +4, Weapon 2");
    await button(hand(gm), "Make opposition of a kind").click();
    await button(hand(gm), "Block").click();
    await expect(part(wren, "Razor wire")).toContainText("Block +4");
    await write(theTable(gm), "New countdown", "Alarm");
    await button(card(gm, "Alarm"), "Options for Alarm").click();
    await button(card(gm, "Alarm"), "Add a trigger").click();
    await choose(card(gm, "Alarm"), "When it fires", "A PC’s roll fails");
    await choose(card(gm, "Alarm"), "Who", "Against: Razor wire");
    await write(card(gm, "Alarm"), "What happens when it is full", "The guards come");
    await gm.keyboard.press("Escape");
  });

  await test.step("Wren fails against it, and then removes it from the tracker", async () => {
    await face(wren, "Razor wire").click();
    await roll(button(hand(wren), /^Athletics/), -2);
    await expect(check).toContainText("Fails, and is hit for");
    await check.locator(".ff-buttons > .ff-primary").click();
    await expect(card(wren, "Alarm").getByRole("checkbox", { checked: true })).toHaveCount(1);
    await expect(tracker(wren).locator(".ff-countdown [aria-checked=true]")).toHaveCount(1);

    await button(row(wren, "Razor wire"), "Target Razor wire").click();
    await roll(button(hand(wren), /^Athletics/), 4);
    await button(check, "Remove Razor wire").click();
    await expect(check).toContainText("Removing it is 2 harder");
    await check.locator(".ff-buttons > .ff-primary").click();
    await expect(row(wren, "Razor wire")).toHaveCount(0);
  });

  await test.step("a hazard and an immune boss join the fight", async () => {
    await fight();
    await makeUp(gm, "Hazard: Flame jets +4", "Flame jets");
    await expect(row(wren, "Flame jets")).toContainText("Hazard +4 · Weapon:2");
    await makeUp(gm, "Boss: Queen, Fight, Proud", "Queen");
    await breakRules(gm, "Immune", "Higher rolls");
    await choose(await bigBadRules(gm), "True form", "Guard");
    await expect(part(wren, "Guard")).toHaveCount(0);
    await gm.keyboard.press("Escape");
    await face(wren, "Queen").click();
    await button(hand(wren), /^Athletics/).click();
    await expect(notice(wren, "Queen cannot be affected")).toBeVisible();
    await button(await menu(gm, "Queen"), "Defeated").click();
    await expect(row(wren, "Guard")).toBeVisible();
  });

  await test.step("Wren attacks the whole zone, which spares the hazard and not Bram", async () => {
    await face(wren, "Guard").click();
    await roll(button(hand(wren), /^Fight/), 0);
    await button(check, "Adjust").click();
    await button(check, "Attack the whole zone").click();
    await expect(check).toContainText(/attacks (Bram, Guard|Guard, Bram) at once/);
  });
});
