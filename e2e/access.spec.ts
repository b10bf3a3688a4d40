import type { Locator, Page } from "@playwright/test";
import { misfits, narrowMisfits, stretchLanguage, violations } from "./access/audit.ts";
import { give, TOURS, uuidOf, WINDOW } from "./access/screens.ts";
import { button, chip, faces, openCheck, seats, totals, tracker, turn } from "./play.ts";
import { savedWorld } from "./saved-world/worlds.ts";
import { tag } from "./scenes.ts";
import { expect, loadDice, openTab, reload, test } from "./table.ts";

const LONG_NAME = " Featherstonehaugh-Cholmondeley of the Northern Marches";
const LONG_ASPECT = `${"W".repeat(60)} ${"Smoke and cinders ".repeat(30)}`.slice(0, 500);

test.use({ world: savedWorld() });

test.describe("with longer strings, a long name and a long aspect, nothing fails axe or is cut off", () => {
  // Colours are checked only where they are on screen.
  test.use({ viewport: { width: 1440, height: 3000 } });

  for (const [part, tour] of Object.entries(TOURS)) {
    test(`in the ${part}`, async ({ table }) => {
      test.slow();
      // Two of the diagnostics make a write fail.
      table.expectError(/The batch was cancelled|already exists/);
      const [gm, player] = await seats(table, ["gm", "player1"]);
      for (const page of [gm, player]) {
        await stretchLanguage(page);
        await reload(page);
        await openTab(page, "combat");
      }
      await give(gm, "aspect.add", { text: LONG_ASPECT });
      await gm.evaluate(async (more) => {
        for (const name of ["Bram", "Railway Guard"]) await game.actors.getName(name).update({ name: name + more });
      }, LONG_NAME);
      const look = async (page: Page, name: string, scope: string): Promise<void> => {
        const faults = [...(await misfits(page, scope)), ...(await violations(page, scope))];
        if (scope === WINDOW) faults.push(...(await narrowMisfits(page, scope)));
        expect.soft([...new Set(faults)], `${name}, as ${page === gm ? "GM" : "player"}`).toEqual([]);
      };
      await tour({ gm, player, look });
    });
  }
});

/** Foundry's keybindings take Tab and Space unless `KeyboardManager#hasFocus`, which the sandbox does not model. */
const takeKeysAsFoundryDoes = (page: Page): Promise<void> =>
  page.evaluate(() => {
    globalThis.taken = [];
    addEventListener("keydown", (event) => {
      const focused = `[data-keyboard-focus=""], [data-keyboard-focus="true"], input, select, textarea, form button`;
      if (!["Tab", "Space"].includes(event.code) || document.activeElement.matches(focused)) return;
      event.preventDefault();
      taken.push(event.code);
    });
  });

async function expectVisibleFocus(page: Page): Promise<void> {
  const state = () =>
    page.evaluate(() => {
      const focused = document.activeElement;
      const style = getComputedStyle(focused);
      const marked = style.outlineStyle !== "none" || (focused.matches("input") && style.borderBottomStyle === "solid");
      const shown = focused.checkVisibility({ opacityProperty: true });
      return (focused.closest("#combat .fourfold") && marked && shown) || focused.outerHTML.slice(0, 200);
    });
  await expect.poll(state).toBe(true);
}

/** Tabs to a control, forwards or back, and presses a key on it. */
async function work(control: Locator, key = "Enter"): Promise<void> {
  const page = control.page();
  const way = () =>
    control.evaluate((target) => {
      const position = document.activeElement.compareDocumentPosition(target);
      return position === 0 ? "" : position & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
  for (let presses = 0, next = await way(); next; next = await way()) {
    expect(++presses, "presses of Tab").toBeLessThan(25);
    await page.keyboard.press(next);
    await expectVisibleFocus(page);
  }
  await page.keyboard.press(key);
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  await expectVisibleFocus(page);
}

test("a whole turn and its check are played by keyboard, and the focus stays in sight", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  const open = await gm.evaluate(
    "game.messages.filter(({ system }) => system.open && !system.parked).map(({ uuid }) => uuid)",
  );
  for (const card of open.toReversed()) await give(gm, "card.abandon", { card });
  await gm.evaluate("game.combat.nextRound().then(() => {})");
  await takeKeysAsFoundryDoes(wren);
  await wren.evaluate("document.activeElement.blur()");

  await wren.keyboard.press("Shift+K");
  await expectVisibleFocus(wren);
  await work(button(tracker(wren), "Take with Wren"), "Space");
  await work(button(turn(wren), "Overcome"));
  await loadDice(wren, faces(-3));
  await work(button(turn(wren), "Might + Boldly 6"), "ArrowRight");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await wren.keyboard.press(key);
  await expect(button(turn(wren), "Agility + Covertly 9")).toBeFocused();
  await work(button(turn(wren), "Agility + Covertly 9"));
  await expect(totals(openCheck(wren)).first()).toHaveText("6");
  await work(chip(openCheck(wren), "Raised on the Rooftops"), "Space");
  await expect(totals(openCheck(wren)).first()).toHaveText("8");
  await work(button(openCheck(wren), "Take the success"));
  await expect(openCheck(wren)).toHaveCount(0);
  await give(gm, "aspect.add", { text: "Sleet" });
  await expect(tracker(wren)).toContainText("Sleet");
  await expectVisibleFocus(wren);
  await work(button(turn(wren), "End turn"));
  await expect(turn(wren)).toHaveCount(0);
  await expectVisibleFocus(wren);
  expect(await wren.evaluate("taken")).toEqual([]);

  await button(tracker(wren), "Options for Wren").click();
  await wren.keyboard.press("Space");
  expect(await wren.evaluate("taken"), "after a click, Space is Foundry's").toEqual(["Space"]);
});

test("outcomes and turns are read out once, and secrets never", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const heard = (page: Page) => page.getByRole("log", { name: "Outcomes and turns" }).locator("> div");
  const region = await wren.locator("#fourfold-announcer").elementHandle();
  await tag(wren, "Blinding Smoke").click();
  await expect(heard(wren)).toHaveText(["Wren makes a check. Succeeds by 1"], { timeout: 15_000 });
  await button(openCheck(wren), "Take the success").click();
  await expect(heard(wren).nth(1)).toHaveText("Wren succeeds, 11 against 10.");

  const guard = await uuidOf(gm, "Railway Guard");
  await give(gm, "check.start", { actor: guard, action: "overcome", difficulty: 1, roll: true, mode: "gm" }, 0);
  await expect(heard(gm).last()).toContainText("Railway Guard makes a check.");
  await gm.evaluate(`game.combat.combatants.getName("Railway Guard").update({ hidden: true }).then(() => {})`);
  await give(gm, "check.start", { actor: guard, action: "overcome", difficulty: 2, roll: true }, 0);
  await expect(heard(wren).last()).toContainText("Someone unseen makes a check.");
  await button(turn(gm), "End turn").click();
  await button(tracker(gm), "Take with Bram").click();
  await expect(heard(wren).last()).toContainText("Bram’s turn");

  const text = await region.evaluate((element) => element.isConnected && element.textContent);
  expect(text.match(/Succeeds by 1|Bram’s turn|Railway Guard|by 5/g)).toEqual(["Succeeds by 1", "Bram’s turn"]);
  await expect(wren.locator(".ff-card :is([role=status], [aria-live])")).toHaveCount(0);
});
