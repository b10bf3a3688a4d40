import { box } from "./people.ts";
import { button, choose, roll, seats, totals } from "./play.ts";
import { hand, offer } from "./scenes.ts";
import { editor, openFromSettings, saveRules } from "./setup.ts";
import { closeWindow, expect, reload, test } from "./table.ts";

test("ready sets from the rules editor are played from the hand", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat", { folded: true });
  await openFromSettings(gm, "Rules editor");
  for (const section of [/^Stress/, /^Wealth, pools/]) await button(editor(gm), section).click();
  for (const set of ["Use fleeting, sticky and lasting", "Add wealth", "Add a party pool"])
    await button(editor(gm), set).click();
  await button(editor(gm), "More about Hungry").click();
  await editor(gm).getByRole("textbox", { name: "Hungry: Cleared when" }).fill("<b>After tea");
  await saveRules(gm);
  await closeWindow(editor(gm));
  for (const page of [gm, wren]) await button(hand(page), "Table").click();

  await box(hand(wren), "Hungry, 2").click();
  await expect(hand(wren)).toContainText("Clears: <b>After tea");
  await box(hand(wren), "Broken, box 2").click();
  await expect(box(hand(wren), "Broken, box 1")).toBeChecked();

  await roll(button(hand(wren), "Agility + Covertly 9"), 0);
  await button(offer(wren, "check"), "Spend Wealth for +2").click();
  await expect(totals(offer(gm, "check")).first()).toHaveText("11");
  await button(hand(wren), "Add a point to Party pool").click();
  await expect(box(hand(wren), "Wealth, box 2")).toBeChecked();
  await expect(hand(wren).getByRole("group", { name: "Party pool" })).toHaveText("1");

  await reload(wren);
  await button(hand(wren), "Table").click();
  await choose(hand(wren), "Income for Wealth", "+2");
  await expect(box(hand(wren), "Wealth, box 2")).not.toBeChecked();
  await button(hand(gm), /^Undo.*Income of 2/).click();
  await expect(box(hand(wren), "Wealth, box 2")).toBeChecked();
});
