import { AxeBuilder } from "@axe-core/playwright";
import { block, fariSheet, fatexActor, fcoActor } from "../src/importers/testing.ts";
import { button, openCheck, roll, totals, wholeCards } from "./play.ts";
import { expect, openActor, openTab, test } from "./table.ts";

const file = (name, data) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.isBuffer(data) ? data : Buffer.from(`\uFEFF${JSON.stringify(data, null, 2)}`),
});

async function openImport(page) {
  await button(await openTab(page, "actors"), "Import characters").click();
  return page.locator("#fourfold-import");
}

async function chooseFiles(window, ...files) {
  const chooser = window.page().waitForEvent("filechooser");
  await button(window, "Choose files").click();
  await (await chooser).setFiles(files);
}

const row = (window, name) => window.getByRole("listitem", { name });
const actorCount = (page) => page.evaluate(`game.actors.filter(({ type }) => type !== "campaign").length`);

test("files are previewed, chosen from, imported and played", async ({ table }) => {
  const gm = await table.seat("gm");
  const before = await actorCount(gm);
  const window = await openImport(gm);
  await chooseFiles(window, file("odile.json", fcoActor()), file("more.json", [fatexActor(), fariSheet()]));
  await expect(row(window, "Odile Marsh")).toContainText("Fight +4 becomes 9");
  await expect(row(window, "Odile Marsh")).toContainText("Into the notes: What Cracked Lens grants when switched on");
  await expect(window).not.toContainText("wreckers");
  expect((await new AxeBuilder({ page: gm }).include(".ff-import").analyze()).violations).toEqual([]);

  await button(window, "Leave out").click();
  await expect(window).toContainText("Tick at least one character.");
  await window.getByRole("checkbox", { name: "Odile Marsh" }).check();
  await window.getByRole("checkbox", { name: "Brother Tamsin" }).check();
  await button(row(window, "Brother Tamsin"), "NPC").click();
  await button(window, "Import 2 characters").dblclick();
  await expect(window).toHaveCount(0);
  expect(await actorCount(gm)).toBe(before + 2);
  expect(await gm.evaluate(`game.actors.getName("Brother Tamsin").type`)).toBe("npc");
  expect(await gm.evaluate(`game.actors.getName("Odile Marsh").prototypeToken.actorLink`)).toBe(true);

  const sheet = await openActor(gm, "Odile Marsh");
  await expect(sheet).toContainText("Works for the wreckers.");
  await wholeCards(gm);
  await openTab(gm, "combat");
  await roll(button(sheet, "Sailing 7"), 1);
  await expect(totals(openCheck(gm)).first()).toHaveText("8");
  await openCheck(gm)
    .getByRole("button", { name: /Storm Legs/ })
    .click();
  await expect(totals(openCheck(gm)).first()).toHaveText("10");

  await gm.evaluate(`game.actors.getName("Odile Marsh").update({ ownership: { default: 2 } })`);
  const seen = await openActor(await table.seat("player1"), "Odile Marsh");
  await expect(seen).toContainText("Tall & weathered.");
  expect(await seen.innerHTML()).not.toMatch(/wreckers|Cannot swim/);
});

test("text is pasted and files are dropped, from the settings", async ({ table }) => {
  const gm = await table.seat("gm");
  const draft = (await openTab(gm, "chat")).getByRole("textbox", { name: "Chat message" });
  await draft.fill(JSON.stringify(fariSheet(), null, 2));
  await draft.press("ControlOrMeta+a");
  await draft.press("ControlOrMeta+x");
  await button(await openTab(gm, "settings"), "Configure Settings").click();
  await button(gm.locator("#windows"), "Import characters").click();
  const window = gm.locator("#fourfold-import");
  await window.getByRole("textbox", { name: "Or paste an export here" }).press("ControlOrMeta+v");
  await expect(row(window, "Pim")).toContainText("Kite Smuggler");

  const dataTransfer = await gm.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "tamsin.json"));
    return transfer;
  }, JSON.stringify(fatexActor()));
  await window.locator(".ff-import").dispatchEvent("drop", { dataTransfer });
  await expect(row(window, "Brother Tamsin")).toContainText("Salt & Café");
  await button(window, "Clear the list").click();
  await expect(window.getByRole("listitem")).toHaveCount(0);
});

test("each bad file names its cause, and adds nobody", async ({ table }) => {
  const window = await openImport(await table.seat("gm"));
  const text = JSON.stringify(fcoActor());
  await chooseFiles(
    window,
    file("cut.json", Buffer.from(text.slice(0, 200))),
    file("latin.json", Buffer.from(text, "latin1")),
    file("huge.json", Buffer.alloc(10 * 1024 ** 2 + 1, " ")),
    file("<b>scene.json", { fariType: "scene" }),
    file("pim.json", fariSheet()),
  );
  await expect(window.getByRole("alert").locator("p")).toHaveText([
    /^cut.json: The JSON is damaged or cut short/,
    /^latin.json: The file is not UTF-8 text/,
    /^huge.json: The file is larger than 10 MB/,
    /^<b>scene.json: The file is damaged: “indexCards”/,
  ]);
  await expect(window.getByRole("listitem")).toHaveCount(1);
});

test("if one character is refused, none is created, and the preview stays", async ({ table }) => {
  const gm = await table.seat("gm");
  const before = await actorCount(gm);
  const window = await openImport(gm);
  await chooseFiles(window, file("two.json", [fcoActor(), fariSheet()]));
  await gm.evaluate(`Hooks.on("preCreateActor", (actor) => actor.name !== "Pim")`);
  table.expectError(/cancel|prevent/i);
  await button(window, "Import 2 characters").click();
  await expect(window.getByRole("alert")).toContainText("Nothing was imported.");
  await expect(window.getByRole("listitem")).toHaveCount(2);
  expect(await actorCount(gm)).toBe(before);
});

test("no picture is loaded until the user asks for it", async ({ table }) => {
  const gm = await table.seat("gm");
  const address = (name) => new URL(`/icons/from-file-${name}.png`, table.sandbox.url).href;
  const loaded = new Set();
  gm.on("request", (request) => request.url().includes("from-file") && loaded.add(request.url()));
  const html = `Seen<img src="${address("inline")}"><p style="background:url(${address("style")})">too</p>`;
  const sheetOf = (name) => ({
    ...fariSheet(6, [{ label: "Notes", blocks: [block("Text", "", html), block("Image", "", address(name))] }]),
    name,
  });
  const window = await openImport(gm);
  await chooseFiles(window, file("two.json", [sheetOf("Ash"), sheetOf("Elm")]));
  await row(window, "Elm").getByRole("checkbox", { name: "Load the portrait" }).check();
  expect([...loaded]).toEqual([]);
  await button(window, "Import 2 characters").click();
  await expect(await openActor(gm, "Ash")).toContainText(address("Ash"));
  await openActor(gm, "Elm");
  await expect.poll(() => [...loaded]).toEqual([address("Elm")]);
});

test("a player who may not create actors is offered no import", async ({ table }) => {
  const wren = await table.seat("player1");
  const directory = await openTab(wren, "actors");
  await expect(directory).toContainText("Wren");
  await expect(button(directory, "Import characters")).toHaveCount(0);
  expect(await wren.evaluate(`game.settings.menus.get("fourfold.import").restricted`)).toBe(true);
});
