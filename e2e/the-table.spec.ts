import { button, roll, seats, totals, write } from "./play.ts";
import { card, costOf, expectPoints, hand, ledger, offer, tag, theTable } from "./scenes.ts";
import { face } from "./space.ts";
import { expect, SEATS, test } from "./table.ts";

const check = (page) => offer(page, "check");

test("a whole scene with a fight is played on the Table, with no window opened and no tab switched", async ({
  table,
}) => {
  test.slow();
  const [gm] = await seats(table, ["gm"], "chat", { folded: true });
  await gm.evaluate(async (id) => {
    await game.actors.getName("Bram").update({ ownership: { [id]: 3 } });
  }, SEATS.player2._id);
  const [wren, bram] = await seats(table, ["player1", "player2"], "chat", { folded: true });
  const everyone = [gm, wren, bram];
  for (const page of everyone) {
    await page.evaluate(() => {
      globalThis.strayed = [];
      Hooks.on("renderApplicationV2", (app) => app.hasFrame && strayed.push(app.title));
      addEventListener(
        "click",
        ({ target }) => target.closest("#fourfold-table") || strayed.push(target.outerHTML),
        true,
      );
    });
  }
  const within = async (most, what, task) => expect(await costOf(everyone, task), what).toBeLessThanOrEqual(most);

  await test.step("the GM plays a scene, and it opens on everyone's Table", async () => {
    await button(hand(gm), "Table").click();
    await button(hand(gm), "Scenes").click();
    await button(hand(gm), "Play The Mail Car").click();
    await within(1, "adding an aspect", async () => {
      await write(card(gm, "The line"), "Add an aspect", "Driving Sleet");
      await expect(card(bram, "The line")).toContainText("Driving Sleet");
    });
    await write(theTable(gm), "New countdown", "The gorge");
    await card(gm, "The gorge").getByRole("checkbox").first().click();
    await expect(card(wren, "The gorge").getByRole("checkbox", { checked: true })).toHaveCount(1);
  });

  await test.step("a check, with a free invoke and a friend's point", async () => {
    await expect(tag(wren, "Stacks of Mailbags")).toHaveCount(0);
    await within(1, "a roll", () => roll(button(hand(wren), "Agility + Covertly 9"), -4));
    await expect(tag(wren, "Stacks of Mailbags")).toHaveText("free");
    await expect(tag(gm, "Stacks of Mailbags"), "each viewer has their own price").toHaveText("1");
    await within(1, "a free invoke", () => tag(wren, "Stacks of Mailbags").click());
    await expect(totals(check(bram))).toHaveText(["7", "7"]);
    await within(1, "paying for another's roll", () => tag(bram, "Swaying Lanterns").click());
    await expect(totals(check(wren))).toHaveText(["9", "7"]);
    await expect(card(wren, "The car")).toContainText(/Swaying Lanterns\s+used/);
    await button(check(wren), "Take the success").click();
    await expect(tag(wren, "Driving Sleet")).toHaveCount(0);
    await expectPoints(gm, { Wren: 3, Bram: 2 });
  });

  await within(2, "a compel", async () => {
    await button(card(gm, "Bram"), /^Compel Bram.*Cannot Resist an Audience/).click();
    await button(offer(bram, "compel"), /^Accept/).click();
    await expectPoints(bram, { Bram: 3 });
  });

  await test.step("the GM makes up a mob, and a fight begins", async () => {
    await within(1, "making a mob", async () => {
      await write(hand(gm), /Make someone up/, "3 dock thugs, Fight +2, Bored and Underpaid");
      await expect(button(card(gm, "Dock thugs"), /^Fight \d/)).toBeVisible();
    });
    await button(hand(gm), "Begin a fight").click();
    await roll(button(hand(gm), "Start the fight"), 2, 2, -2);
  });

  await test.step("Wren attacks, and the GM defends", async () => {
    await button(hand(wren), "Take the turn").click();
    await face(wren, "Dock thugs").click();
    await roll(button(hand(wren), "Agility + Covertly 9"), 0);
    await roll(button(check(gm), /^Fight \d/), 0);
    await tag(wren, "Bored and Underpaid").click();
    await check(gm).locator(".ff-primary").click();
    await expect(card(gm, "Dock thugs")).toContainText("2 of 3 standing");
    await button(hand(wren), "End turn").click();
  });

  await test.step("Bram passes, and the mob hits him", async () => {
    await button(hand(bram), "Take the turn").click();
    await button(hand(bram), "End turn").click();
    await button(hand(gm), "Take the turn").click();
    await within(4, "an attack, from its target to the stress", async () => {
      await face(gm, "Bram").click();
      await roll(button(card(gm, "Dock thugs"), /^Fight \d/), 2);
      await roll(button(check(bram), "Might + Boldly 9"), 0);
      await button(check(bram), /^Mark \d stress$/i).click();
      await expect(hand(bram).getByRole("checkbox", { checked: true }).first()).toBeVisible();
    });
  });

  await test.step("the GM takes the hit back, and ends the scene", async () => {
    await button(hand(gm), /^Undo the latest/).click();
    await expect(hand(bram).getByRole("checkbox", { checked: true })).toHaveCount(0);
    await button(check(bram), /^Mark \d stress$/i).click();
    await expect(await ledger(wren)).toContainText("−1 Bram · Invoke: Swaying Lanterns");
    await button(hand(gm), "End scene").click();
    await button(hand(gm), "End the scene").click();
    await expect(theTable(bram).locator(".ff-table-head")).toContainText("No scene yet");
    await expect(face(wren, "Dock thugs")).toHaveCount(0);
    await expect(hand(bram).getByRole("checkbox", { checked: true })).toHaveCount(0);
  });

  for (const page of everyone) expect(await page.evaluate("strayed")).toEqual([]);
});
