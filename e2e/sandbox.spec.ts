import { PRACTICE_TABLE } from "../scripts/serve.ts";
import { button, points } from "./play.ts";
import { offer, tag } from "./scenes.ts";
import { closeWindow, directoryEntry, expect, openTab, ready, reload, test } from "./table.ts";

test("a frameless application can lie over the map and under the controls, and hears the sidebar", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    class Stage extends foundry.applications.api.ApplicationV2 {
      static DEFAULT_OPTIONS = { id: "full", window: { frame: false, positioned: false } };
      async _renderHTML() {}
      _replaceHTML(_, element) {
        element.style.cssText = "position: fixed; inset: 0; z-index: calc(var(--z-index-app) - 1)";
      }
    }
    await new Stage().render({ force: true });
    Hooks.on("collapseSidebar", (sidebar, collapsed) => (globalThis.heard = [collapsed, sidebar.expanded]));
  });
  await openTab(gm, "actors");
  expect(await gm.evaluate("[heard, document.elementFromPoint(600, 300).id]")).toEqual([[false, true], "full"]);
});

test("what is pinned in the HUD follows the map, and there is no map with the canvas off", async ({ table }) => {
  const gm = await table.seat("gm");
  const [pin, place, view] = await gm.evaluate(async () => {
    const element = canvas.hud.element.appendChild(document.createElement("p"));
    element.style.cssText = "position: absolute; left: 300px; top: 200px; margin: 0";
    let panned;
    Hooks.on("canvasPan", (_, position) => (panned = position));
    await canvas.animatePan({ x: 500, y: 400 });
    const corners = [element.getBoundingClientRect(), canvas.clientCoordinatesFromCanvas({ x: 300, y: 200 }), panned];
    return corners.map(({ x, y }) => [x, y].map(Math.round));
  });
  expect([pin, view]).toEqual([place, [500, 400]]);
  await gm.evaluate(() => game.settings.set("core", "noCanvas", true));
  await reload(gm);
  expect(await gm.evaluate("[canvas.ready, canvas.scene]")).toEqual([false, null]);
});

test("the file browser picks one of the system's pictures, and stays on a shrinking screen", async ({ table }) => {
  const gm = await table.seat("gm");
  await gm.evaluate(async () => {
    const callback = (path) => (globalThis.picked = path);
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", callback }).browse();
  });
  await button(gm, "assets").click();
  await button(gm, "campaign.svg").click();
  await gm.setViewportSize({ width: 600, height: 500 });
  await expect(gm.locator("#file-picker")).toBeInViewport({ ratio: 0.99 });
  await button(gm, "Select File").click();
  expect(await gm.evaluate("picked")).toBe("systems/fourfold/assets/campaign.svg");
});

test("a journal page and a macro are written in their own windows, and packs are in their folder", async ({
  table,
}) => {
  const gm = await table.seat("gm");
  await (await directoryEntry(gm, "journal", "Start here")).click();
  await button(gm, "Add Page").click();
  await gm.getByRole("textbox", { name: "Name", exact: true }).fill("Clues");
  await button(gm, "Create Page").click();
  await gm.getByRole("textbox", { name: "Page text" }).fill("A torn ticket");
  await button(gm, "Save Changes").click();
  await expect(gm.locator(".journal-sheet")).toContainText("A torn ticket");
  await closeWindow(gm.locator(".journal-sheet"));

  await button(await openTab(gm, "macros"), "Create Macro").click();
  await button(gm.locator("#windows"), "Create Macro").click();
  await gm.getByRole("textbox", { name: "Command" }).fill("All aboard");
  await button(gm, "Execute Macro").click();
  await expect(gm.locator("#chat-notifications")).toContainText("All aboard");
  await expect((await openTab(gm, "compendium")).locator(".folder [data-pack='fourfold.npcs']")).toBeVisible();
});

test.describe("the practice table", () => {
  test.use({ sandboxOptions: { extraScripts: PRACTICE_TABLE.extraScripts } });

  test("opens in mid-scene, at every seat, and starts over or empty", async ({ table }) => {
    const gm = await table.seat("gm");
    await expect(tag(gm, "Swaying Lanterns")).toBeAttached();
    await button(gm, "Practice table").click();
    const opening = gm.context().waitForEvent("page");
    await gm.getByRole("link", { name: "Player 1 (Wren)" }).click();
    const wren = await opening;
    await tag(wren, "Swaying Lanterns").click();
    await expect(offer(gm, "check")).toContainText("paid by Wren");

    const restart = async (name) => {
      if (!(await button(gm, name).isVisible())) await button(gm, "Practice table").click();
      await button(gm, name).click();
      await Promise.all([gm.waitForEvent("load"), button(gm, "Yes").click()]);
      await ready(gm);
    };
    await restart("Start an empty world");
    await expect(button(gm, /sample game/).first()).toBeVisible();
    await restart("Start over");
    await expect(tag(wren, "Swaying Lanterns")).toBeVisible();
    expect(await points(wren, "Wren")).toBe(3);
  });
});
