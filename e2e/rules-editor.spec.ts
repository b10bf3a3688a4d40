import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import { PRESETS } from "../src/rules/index.ts";
import { say } from "../src/rules/testing.ts";
import { button, chip, choose, gather, openCheck, roll, seats, totals, tracker, turn, useRules } from "./play.ts";
import { editor, openFromSettings, saveRules } from "./setup.ts";
import { closeWindow, expect, openActor, openTab, test } from "./table.ts";

const stored = async (page) => JSON.parse(await page.evaluate(`game.settings.get("fourfold", "rules") || "{}"`));
const field = (page, name) => editor(page).getByRole("textbox", { name, exact: true });
const items = (page) => page.evaluate(`game.actors.getName("Wren").items.map((item) => item.toObject())`);

test("house rules are edited, checked, saved, exported and imported", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const before = await items(gm);
  await openFromSettings(gm, "Rules editor");

  await test.step("a problem is told beside its cause, and nothing is saved", async () => {
    await choose(editor(gm), "Outcomes", "Pass or fail");
    await expect(editor(gm).getByRole("combobox", { name: "Stress boxes" })).toHaveAccessibleDescription(
      /needs four outcomes/,
    );
    await button(editor(gm), "Save the rules").click({ force: true });
    await choose(editor(gm), "Outcomes", "Fail, tie, succeed, style");
    await button(editor(gm), "Fate points").click();
    await field(gm, "Refusing a compel costs").fill("12");
    await expect(field(gm, "Refusing a compel costs")).toHaveAccessibleDescription("The most is 9.");
    expect(await stored(gm)).toEqual({});
  });

  await test.step("typing outlasts other users' changes, closing the window, and a preset that is undone", async () => {
    await field(gm, "Refusing a compel costs").fill("2");
    await button(editor(gm), "Traits and aspects").click();
    await button(editor(gm), "Add to Approaches: Traits").click();
    await expect(editor(gm).getByRole("status")).toContainText("Give it a name.");
    await gm.keyboard.type("<b>Kind");
    await wren.evaluate(`game.user.character.adjustPoints(1)`);
    await useRules(gm, "fourfold", { refresh: 4 });
    await gm.keyboard.type("ly");
    await closeWindow(editor(gm));
    await openFromSettings(gm, "Rules editor");
    await button(editor(gm), "Fate Core").click();
    await expect(field(gm, "Refusing a compel costs")).toHaveValue("1");
    await button(editor(gm), "Undo").click();
    await expect(field(gm, "Refusing a compel costs")).toHaveValue("2");
    await expect(field(gm, "<b>Kindly: Name")).toHaveValue("<b>Kindly");
  });

  await test.step("characters keep all that they have, and get the rest as they are told", async () => {
    await button(editor(gm), "Stress and consequences").click();
    await button(editor(gm), "Use the six conditions").click();
    await expect(editor(gm).getByRole("complementary", { name: "A new character" })).toContainText("Scratched, 1");
    await choose(editor(gm), "Traits for treatment", "<b>Kindly");
    await expect(editor(gm)).toContainText(/New: <b>Kindly, Scratched/);
    await saveRules(gm);
    const rules = await stored(gm);
    expect(rules.recovery.traits).toEqual(["mental", "social", rules.traits[1].traits[6].key]);

    await expect(button(await openActor(wren, "Wren"), "Agility + <b>Kindly 5")).toBeVisible();
    expect(await items(gm)).toEqual(expect.arrayContaining(before));
    await expect(button(editor(gm), "Add what is missing")).toHaveCount(0);
  });

  await test.step("a file carries them, and a bad one changes nothing", async () => {
    const saved = await stored(gm);
    const [download] = await Promise.all([gm.waitForEvent("download"), button(editor(gm), "Export").click()]);
    const text = await readFile(await download.path(), "utf8");
    await button(editor(gm), "Fate Accelerated").click();
    await saveRules(gm);
    const load = async (content) => {
      const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(editor(gm), "Import…").click()]);
      await chooser.setFiles({ name: "ours.json", mimeType: "application/json", buffer: Buffer.from(content) });
    };
    for (const [content, cause] of [
      [text.slice(0, 900), "ours.json is damaged or cut short"],
      ['{"name":"Wren"}', "ours.json is not a Fourfold rules file"],
      [text.replace(/"version": \d+/, '"version": 999'), "from a newer Fourfold"],
      [text.replace('"4dF"', '"1d20"'), "Dice: This is not a value"],
    ]) {
      await load(content);
      await expect(editor(gm).getByRole("alert")).toContainText(cause);
      await expect(button(editor(gm), "Fate Accelerated")).toHaveAttribute("aria-pressed", "true");
    }
    await load(`\uFEFF${text.replaceAll("\n", "\r\n")}`);
    await expect(editor(gm).getByRole("status")).toContainText("Not saved yet");
    await saveRules(gm);
    expect(await stored(gm)).toEqual(saved);
  });

  await test.step("every section is labelled and accessible", async () => {
    const folded = editor(gm).locator('[aria-expanded="false"]');
    for (let left = await folded.count(); left > 0; left--) {
      await folded.first().click();
      await expect(folded).toHaveCount(left - 1);
    }
    expect(await editor(gm).innerHTML()).not.toContain("FOURFOLD");
    const { violations } = await new AxeBuilder({ page: gm }).include(".ff-rules").analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});

test("the rules change in mid-turn, with a check open, and play goes on", async ({ table }) => {
  test.slow();
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await openFromSettings(gm, "Rules editor");
  await openTab(gm, "combat");
  await gather(gm, "Railway Guard");
  await roll(button(tracker(gm), "Start"), 1, 1, -2);
  await button(tracker(wren), "Take with Wren").click();
  await button(turn(wren), "Target Railway Guard").click();
  await roll(button(turn(wren), "Agility + Covertly 9"), 0);
  await roll(button(openCheck(gm), "Brawling 8"), 2);
  await openActor(wren, "Wren");
  await openTab(wren, "combat");

  for (const key of [...Object.keys(PRESETS).slice(1), "fourfold"]) {
    await button(editor(gm), say(`Preset.${key}.name`)).click();
    await expect(editor(gm).getByRole("status")).toContainText("Not saved yet");
    await saveRules(gm);
    await expect.poll(() => stored(wren)).toMatchObject(PRESETS[key]);
    for (const page of [gm, wren]) await expect(totals(openCheck(page))).toHaveText(["9", "10"]);
  }

  await button(editor(gm), "Fate Condensed").click();
  await saveRules(gm);
  await chip(openCheck(wren), "Owes the Wrong People").click();
  await expect(openCheck(gm)).toContainText("1-shift hit");
  await button(openCheck(gm), "Mild").click();
  await expect(openCheck(wren)).toHaveCount(0);
  await button(turn(wren), "End turn").click();
  await button(tracker(gm).getByRole("listitem", { name: "Bram", exact: true }), /Go next|Act/).click();
  await expect(turn(wren)).toContainText("Bram’s turn");
});
