import { PRESETS } from "../src/rules/index.ts";
import { give, toggleEdit, windowOf } from "./people.ts";
import { button, notice, seats } from "./play.ts";
import { editor, openFromSettings, preset, saveRules, welcome } from "./setup.ts";
import { expect, openActor, openTab, placeToken, say, test, token } from "./table.ts";

const stored = async (page) => JSON.parse(await page.evaluate(`game.settings.get("fourfold", "rules") || "{}"`));
const field = (page, name) => editor(page).getByRole("textbox", { name, exact: true });
const preview = (scope) => scope.getByRole("list", { name: "What this does to characters" });
const traits = (page, name) =>
  page.evaluate(
    (who) => game.actors.getName(who).itemTypes.trait.map((each) => `${each.name} ${each.system.rating}`),
    name,
  );

test.describe("in a new world", () => {
  test.use({ world: "empty" });

  test("a list of one's own costs a character nothing, is previewed, and can be undone", async ({ table }) => {
    test.slow();
    const gm = await table.seat("gm");
    await preset(gm, "Fate Core").click();
    await expect(preset(gm, "Fate Core")).toHaveAttribute("aria-pressed", "true");
    await gm.evaluate(`Actor.create({ name: "Ada", type: "character" })`);
    await give(gm, "Ada", { type: "stunt", name: "Cutlass", system: { effect: "bonus", trait: "fight" } });
    await gm.evaluate(`game.actors.getName("Ada").items.getName("Physical stress").update({ "system.marked": [2] })`);
    const before = await traits(gm, "Ada");
    await preset(gm, "House rules…").click();
    await button(editor(gm), "Traits and aspects").click();
    for (const name of before) {
      const remove = button(editor(gm), `Remove ${name.split(" ")[0]}`).first();
      await remove.dispatchEvent("click");
      await expect(field(gm, `${name.split(" ")[0]}: Name`)).toHaveCount(0);
    }
    for (const name of ["Fight", "Sailing", "Gunnery", "Notice", "notice"]) {
      await button(editor(gm), "Add to Skills: Traits").press("Enter");
      await expect(editor(gm).getByRole("status")).toContainText("Give it a name.");
      await expect(editor(gm).locator("input:focus")).toHaveValue("");
      await gm.keyboard.type(name);
      await expect(editor(gm).getByRole("status")).not.toContainText("Give it a name.");
    }
    await expect(editor(gm).getByRole("status")).toContainText("Another one has this name.");
    await button(editor(gm), "Undo").click();
    await expect(editor(gm).getByRole("status")).toContainText("Give it a name.");
    await button(editor(gm), "Undo").click();
    await expect(preview(editor(gm))).toContainText(
      /Ada.*Keeps, though no longer listed: Athletics 3.*New: Sailing, Gunnery\./,
    );
    await expect(button(editor(gm), "Add what is missing")).toHaveCount(0);
    await saveRules(gm);

    expect((await stored(gm)).traits[0].traits.map(({ key }) => key)).toEqual([
      "fight",
      expect.any(String),
      expect.any(String),
      "notice",
    ]);
    const after = await traits(gm, "Ada");
    expect(after.toSorted()).toEqual(
      [...before.filter((each) => !each.endsWith(" 0")), "Sailing 0", "Gunnery 0"].toSorted(),
    );
    await gm.evaluate(`game.actors.getName("Ada").sheet.render({ force: true })`);
    const sheet = windowOf(gm, "Character: Ada");
    await expect(button(sheet, "Notice 4")).toBeVisible();
    await expect(sheet.getByRole("checkbox", { checked: true })).toHaveCount(1);
    await expect(sheet).not.toContainText("switched off");

    await button(editor(gm), "Undo the change of rules").dispatchEvent("click");
    await expect.poll(() => stored(gm)).toMatchObject(PRESETS.core);
    expect((await traits(gm, "Ada")).toSorted()).toEqual(before.toSorted());
  });

  test("a character who is imported before the preset is picked keeps her numbers", async ({ table }) => {
    const gm = await table.seat("gm");
    await button(welcome(gm), "Import from other tools").click();
    const importer = gm.locator(".ff-import");
    const drop = (name, mimeType, text) =>
      importer.locator("input[type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
    await drop("face.png", "image/png", "PNG");
    await expect(importer).toContainText("This is a picture");
    await drop("ours.json", "application/json", '{"format":"fourfold-rules"}');
    await expect(importer).toContainText("Open the rules editor");
    const skills = { a: { name: "Lore", rank: 4 }, b: { name: "Will", rank: 3 } };
    await drop(
      "ada.json",
      "application/json",
      JSON.stringify({ name: "Ada", type: "fate-core-official", system: { skills } }),
    );
    await button(importer, /^Import/).click();
    await gm.waitForFunction(`game.actors.getName("Ada")`);

    const question = gm.locator("dialog");
    await preset(gm, "Fate Core").dispatchEvent("click");
    await expect(preview(question)).toContainText("Lore 9 → 4");
    await button(question, "No").click();
    expect(await stored(gm)).toEqual({});
    await expect(preset(gm, "Fate Core")).toBeEnabled();
    await preset(gm, "Fate Core").dispatchEvent("click");
    await button(question, "Yes").click();
    await expect.poll(() => stored(gm)).toMatchObject(PRESETS.core);
    const all = await traits(gm, "Ada");
    expect([all.length, all.filter((each) => !each.endsWith(" 0"))]).toEqual([18, ["Lore 4", "Will 3"]]);

    await button(welcome(gm), "Undo the change of rules").dispatchEvent("click");
    await expect.poll(() => stored(gm)).toEqual({});
    expect(await traits(gm, "Ada")).toContain("Lore 9");
  });
});

test("two GMs' edits both count, and NPCs and their tokens move with the ladder", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await placeToken(gm, "Railway Guard", 4, 4);
  await placeToken(gm, "Railway Guard", 6, 4);
  await gm.evaluate(`canvas.scene.tokens.contents[0].actor.items.getName("Brawling").update({ "system.rating": 10 })`);
  const other = await table.seat("gm");
  for (const page of [gm, other]) await openFromSettings(page, "Rules editor");
  await button(editor(gm), "Fate points").click();
  await field(gm, "Refusing a compel costs").fill("2");
  await button(editor(other), "Fate Core").click();
  await expect(preview(editor(other))).toContainText(/Railway Guard.*Brawling 8 → 3/);
  await saveRules(other);
  await expect(button(editor(gm), "Fate Core")).toHaveAttribute("aria-pressed", "false");
  await saveRules(gm);
  expect(await stored(other)).toMatchObject({ ...PRESETS.core, refusalCost: 2 });
  const brawling = `canvas.scene.tokens.map(({ actor }) => [actor.system.rating, actor.items.getName("Brawling").system.rating])`;
  expect(await gm.evaluate(brawling)).toEqual([
    [1, 5],
    [1, 3],
  ]);
});

test("new actors, tokens, macros, the API and /fate do what is expected", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");

  await test.step("a new actor is a character, whose token follows their name", async () => {
    await button(await openTab(gm, "actors"), "Create Actor").click();
    await expect(gm.locator("dialog").getByRole("combobox")).toHaveValue("character");
    await gm.keyboard.press("Escape");
    await placeToken(gm, "Bram", 4, 4);
    await gm.evaluate(`game.actors.getName("Bram").update({ name: "Abraham" })`);
    await expect(token(gm, "Abraham")).toBeVisible();
    expect(await gm.evaluate(`game.actors.getName("Abraham").prototypeToken.name`)).toBe("Abraham");
  });

  await test.step("macros find a character that was never chosen", async () => {
    await gm.evaluate(async () => {
      for (const user of game.users) await user.update({ character: null });
    });
    const run = (page, name) =>
      page.evaluate(
        async (wanted) => (await game.packs.get("fourfold.macros").getDocuments({ name: wanted }))[0].execute(),
        name,
      );
    const points = () => expect.poll(() => gm.evaluate(`game.actors.getName("Wren").system.points`));
    await run(gm, "Give every player’s character a fate point");
    await points().toBe(4);
    await run(wren, "Spend a fate point");
    await points().toBe(3);
  });

  await test.step("the API takes uuids, and null for no options", async () => {
    const answers = await gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      return [
        await combat.addActors([game.actors.getName("Wren").uuid]),
        await combat.addActors(null),
        await game.system.api.addAspect("x", null),
      ];
    });
    expect(answers.map(({ ok }) => ok)).toEqual([true, false, true]);
  });

  await test.step("/fate has help, and gives a mistyped line back", async () => {
    await say(wren, "/fate help");
    await expect(notice(wren, "/fate Might Boldly")).toBeVisible();
    await say(wren, "/fate Agilty vs 8");
    await expect(wren.getByRole("textbox", { name: "Chat message" })).toHaveValue("/fate Agilty vs 8");
  });
});

test("a stunt for another list says what it lacks, and takes another trait", async ({ table }) => {
  const [wren] = await seats(table, ["gm", "player1"]).then((pages) => pages.slice(1));
  await give(wren, "Wren", { type: "stunt", name: "Cutlass", system: { effect: "bonus", trait: "fight" } });
  const sheet = await openActor(wren, "Wren");
  const stunt = sheet.getByRole("listitem", { name: "Cutlass" });
  await stunt.getByRole("combobox", { name: "In place of Fight, use…" }).selectOption({ label: "Might" });
  await expect(stunt).toContainText("with Might");

  await toggleEdit(sheet);
  const ready = sheet.getByRole("combobox", { name: "Add a ready stunt…" });
  const offered = await ready.getByRole("option").allTextContents();
  expect(offered.length).toBeGreaterThan(10);
  await ready.selectOption({ index: 1 });
  await toggleEdit(sheet);
  await expect(sheet.getByRole("listitem", { name: offered[1].split(" · ")[0] })).toBeVisible();
  await expect(sheet).not.toContainText("switched off");
});
