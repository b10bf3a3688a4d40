import { PRESETS } from "../src/rules/index.ts";
import { say } from "../src/rules/testing.ts";
import { windowOf } from "./people.ts";
import { button, useRules } from "./play.ts";
import { costOf } from "./scenes.ts";
import { openFromSettings, preset, welcome } from "./setup.ts";
import { expect, loadDice, reload, test } from "./table.ts";

test.use({ world: "empty" });

const FIRST_ROLLS = {
  fourfold: ["Agility + Boldly 9", 10],
  classicConflict: ["Notice 4", 5],
  allAtOnce: ["Notice 4", 5],
  core: ["Notice 4", 5],
  condensed: ["Notice 4", 5],
  accelerated: ["Careful 3", 4],
};

for (const [key, rules] of Object.entries(PRESETS).filter(([, { rollAtOnce }]) => rollAtOnce)) {
  const name = say(`Preset.${key}.name`);
  test(`an empty world reaches its first roll in 3 clicks under ${name}`, async ({ table }) => {
    const gm = await table.seat("gm");
    const [trait, total] = FIRST_ROLLS[key];
    await loadDice(gm, [1, 0, 0, 0]);
    const clicks = await costOf([gm], async () => {
      await preset(gm, name).click();
      await button(welcome(gm), "Make a character").click();
      await button(windowOf(gm, "Character: New character"), trait).click();
      await expect(gm.locator("#chat-notifications .ff-total").first()).toHaveText(String(total));
    });
    expect(clicks).toBe(3);
    expect(JSON.parse(await gm.evaluate(`game.settings.get("fourfold", "rules")`))).toMatchObject(rules);
    await expect(welcome(gm)).toHaveCount(0);
  });
}

test("the window greets only the GM of a new world, and leaves when it is set up otherwise", async ({ table }) => {
  const [gm, player] = [await table.seat("gm"), await table.seat("player1")];
  await expect(welcome(gm)).toBeVisible();
  await expect(welcome(player)).toHaveCount(0);
  await gm.evaluate(`Actor.create({ name: "Ada", type: "character" })`);
  await expect(welcome(gm)).toHaveCount(0);
  await gm.evaluate(`game.actors.getName("Ada").delete()`);
  await reload(gm);
  await expect(welcome(gm)).toBeVisible();
  await useRules(gm, "core", { refusalCost: 2 });
  await expect(welcome(gm)).toHaveCount(0);

  await test.step("a preset does not replace house rules unasked", async () => {
    await openFromSettings(gm, "Welcome to Fourfold");
    await expect(preset(gm, "House rules…")).toHaveAttribute("aria-pressed", "true");
    await preset(gm, "Fate Accelerated").click();
    await expect(windowOf(gm, "Rules editor")).toContainText("Not saved yet");
    expect(await gm.evaluate(`game.settings.get("fourfold", "rules")`)).toContain('"refusalCost":2');
  });
});
