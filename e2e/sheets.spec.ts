import { builder, finishBuilding } from "./builder.ts";
import { box, create, field, makeNpc, setNumber, toggleEdit, windowOf } from "./people.ts";
import { button, choose, lastCard, notice, points, roll, seats, totals, useRules, write } from "./play.ts";
import { closeWindow, directoryEntry, expect, openActor, openTab, placeToken, SEATS, test, token } from "./table.ts";

const permit = (gm, name, level) =>
  gm.evaluate((data) => game.actors.getName(data.name).update({ ownership: { [data.user]: data.level } }), {
    name,
    level,
    user: SEATS.player2._id,
  });
const itemNames = (page, name) =>
  page.evaluate((wanted) => game.actors.getName(wanted).items.map((item) => item.name), name);
const drop = async (page, name, target) =>
  (await directoryEntry(page, "items", name)).dragTo(target.locator(".ff-sheet-name"));

test("a new character is playable at once, and an NPC takes a line and a click", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  const sheet = await create(gm, "Actor", "Character", "Ila");
  await openTab(gm, "chat");
  await roll(button(sheet, "Agility + Boldly 9"), 1);
  await expect(totals(lastCard(gm))).toHaveText(["10", "7"]);
  await box(sheet, "Stress, box 4").click();
  await expect(box(sheet, "Stress, box 4")).toBeChecked();

  const long = "Ferry Pilot Deep in Debt to Every Smuggler on the Customs Quay";
  await write(sheet, "High concept", long);
  await expect(sheet.getByText(long)).toBeVisible();
  await write(sheet, new RegExp(long), "Ferry Pilot");
  await expect.poll(() => itemNames(gm, "Ila")).toContain("Ferry Pilot");
  await closeWindow(sheet);

  const npc = await makeNpc(gm, "Dockers", "Mob", "Brawling, Heaving, Lying -1");
  await expect(npc.locator(".ff-singles button")).toHaveText(["Brawling 7", "Heaving 6", "Lying 4", "Anything else 5"]);
  await button(npc, "One falls").click();
  await expect(npc).toContainText("2 of 3 standing");
  await roll(button(npc, "Brawling 7"), 0);
  await openTab(gm, "chat");
  await expect(totals(lastCard(gm))).toHaveText(["8", "7"]);
});

test("an observer reads but cannot edit, and a limited view shows only a name", async ({ table }) => {
  const [gm, bram] = await seats(table, ["gm", "player2"]);
  await gm.evaluate(() => game.actors.getName("Inspector Quill").update({ "system.gmNotes": "<p>A spy.</p>" }));
  await permit(gm, "Inspector Quill", 1);
  const sheet = await openActor(bram, "Inspector Quill");
  await expect(sheet).toContainText("You know no more about them.");
  expect(await sheet.innerHTML()).not.toMatch(/Never Forgets|Fencing/);

  await permit(gm, "Inspector Quill", 2);
  await expect(sheet).toContainText("Never Forgets a Face");
  expect(await sheet.innerHTML()).not.toMatch(/Baron|A spy/);
  await expect(button(sheet, "Fencing 8")).toBeDisabled();
  await expect(sheet.locator(".ff-sheet :is(input, select, button):enabled")).toHaveCount(0);
  await expect(button(sheet, "Edit")).toHaveCount(0);
});

test("a sheet writes only what changed, and keeps typing, focus and scroll", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await wren.setViewportSize({ width: 1200, height: 480 });
  const [mine, theirs] = [await openActor(wren, "Wren"), await openActor(gm, "Wren")];
  for (const sheet of [mine, theirs]) await toggleEdit(sheet);
  const content = mine.locator(".window-content");
  const cane = field(mine, "Name of Walking cane");
  await cane.fill("Sword ca");
  await content.evaluate((element) => element.scrollTo(0, 120));

  table.sandbox.stats.reset();
  await write(theirs, "Pronouns", "she/they");
  await expect(field(mine, "Pronouns")).toHaveValue("she/they");
  const updates = () =>
    table.sandbox.stats.writes.flatMap(({ operations }) => operations.flatMap((each) => each.entries));
  expect(updates()).toEqual([{ _id: expect.any(String), system: { pronouns: "she/they" } }]);
  await setNumber(theirs, "Rating of Might", 4);
  await expect(mine.getByRole("list", { name: "Building advice" })).toContainText("Attributes rated 4: 3");

  await expect(cane).toBeFocused();
  expect(await content.evaluate((element) => element.scrollTop)).toBe(120);
  await wren.keyboard.type("ne");
  await wren.keyboard.press("Enter");
  await expect(field(theirs, "Name of Sword cane")).toBeVisible();
  expect(updates()).toHaveLength(3);

  await theirs.getByRole("img", { name: "Change the portrait" }).click();
  await windowOf(gm, "File Browser").locator("[name=path]").fill("icons/placeholder.svg");
  await button(gm, "Select File").click();
  await expect(mine.getByRole("img", { name: "Change the portrait" })).toHaveAttribute("src", "icons/placeholder.svg");
  expect(updates().at(-1)).toEqual({ _id: expect.any(String), img: "icons/placeholder.svg" });
});

test("a player builds a stunt on its sheet, and rolls it", async ({ table }) => {
  const [, wren] = await seats(table, ["gm", "player1"]);
  const sheet = await openActor(wren, "Wren");
  await toggleEdit(sheet);
  await button(sheet, "Add a stunt").click();
  await write(windowOf(wren, "Stunt: New stunt"), "Name", "Roof Runner");
  const stunt = windowOf(wren, "Stunt: Roof Runner");
  await choose(stunt, "What it does", "One trait in place of another");
  await expect(stunt.getByRole("alert")).toHaveText("Roof Runner is switched off: a swap needs two different traits.");
  await choose(stunt, "What it does", "A bonus to a roll");
  await choose(stunt, "Trait", "Agility");
  await choose(stunt, "Action", "to overcome");
  await choose(stunt, "Add a condition or cost…", "Only when…");
  await write(stunt, "Only when", "<b>up high</b>");
  await choose(stunt, "Add a condition or cost…", "Costs points");
  await closeWindow(stunt);
  await expect(sheet).toContainText(
    "+2 to overcome with Agility. Only when <b>up high</b>. Costs 1 from your fate points.",
  );

  await toggleEdit(sheet);
  await openTab(wren, "chat");
  await roll(button(sheet, "Roll for Roof Runner"), 0);
  await expect(totals(lastCard(wren))).toHaveText(["11", "7"]);
  expect(await points(wren, "Wren")).toBe(2);
});

test("dropped items join a character, and an extra brings what it grants", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await gm.evaluate(() =>
    Item.create([
      { type: "trait", name: "agility", system: { rating: 1 } },
      { type: "trait", name: "Strong arm", system: { key: "might", rating: 1 } },
      { type: "stunt", name: "Lucky", system: { per: "session", used: 1 } },
      { type: "aspect", name: "Hums in the Dark" },
      { type: "track", name: "Plating", system: { boxes: 2, marked: [0] } },
    ]),
  );
  const extra = await create(gm, "Item", "Extra", "Brass Arm");
  for (const name of ["Strong arm", "Hums in the Dark", "Plating"]) {
    await drop(gm, name, extra);
    await expect(button(extra, `Delete ${name}`)).toBeVisible();
  }
  await closeWindow(extra);

  const sheet = await openActor(gm, "Wren");
  const before = await itemNames(gm, "Wren");
  await drop(gm, "agility", sheet);
  await expect(notice(gm, "Wren has Agility already, so it stays as it is.")).toBeVisible();
  await drop(gm, "Lucky", sheet);
  await expect(sheet.getByRole("listitem", { name: "Lucky" }).getByRole("img")).toHaveAccessibleName(
    "1 of 1 left this session",
  );
  await button(sheet, "Use Lucky").click();
  await expect(button(sheet, "Use Lucky")).toBeDisabled();

  await drop(gm, "Brass Arm", sheet);
  await expect(sheet).toContainText("Grants Strong arm, Hums in the Dark, Plating");
  await expect(button(sheet, "Might + Boldly 7")).toBeVisible();
  await expect(box(sheet, "Plating, box 1")).not.toBeChecked();

  await toggleEdit(sheet);
  await button(sheet, "Delete Brass Arm").click();
  await button(gm, "Yes").click();
  await expect.poll(() => itemNames(gm, "Wren")).toEqual([...before, "Lucky"]);
});

test("unlinked tokens keep their own harm, and token bars work by command", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await placeToken(gm, "Railway Guard", 3, 3);
  await placeToken(gm, "Railway Guard", 6, 3);
  await placeToken(gm, "Wren", 3, 6);
  const guards = token(gm, "Railway Guard");
  await guards.first().dblclick();
  const sheet = windowOf(gm, "[Token] NPC: Railway Guard");
  await box(sheet, "Stress, box 1").click();
  await write(sheet, "Mild, 2", "Black Eye");
  await expect(sheet.getByRole("textbox", { name: /Black Eye/ })).toBeVisible();
  await closeWindow(sheet);

  const setBar = async (target, bar, text) => {
    await target.click({ button: "right" });
    await write(gm.locator("#token-hud"), bar, text);
    await expect(gm.locator("#token-hud")).toHaveCount(0);
  };
  await setBar(guards.last(), "Bar 1", "-2");
  const harm = () =>
    gm.evaluate(() =>
      [...canvas.scene.tokens.contents.slice(0, 2).map(({ actor }) => actor), game.actors.getName("Railway Guard")].map(
        (actor) => [actor.system.stress.value, !!actor.items.getName("Black Eye")],
      ),
    );
  await expect.poll(harm).toEqual([
    [1, true],
    [0, false],
    [2, false],
  ]);

  await setBar(token(gm, "Wren"), "Bar 2", "5");
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Wren").system.fate)).toEqual({ value: 5, max: 5 });
  const ledger = await gm.evaluate(
    () => Object.values(game.actors.get("fourfoldCampaign").system.log).toSorted((a, b) => b.seq - a.seq)[0].ledger,
  );
  expect(ledger).toMatchObject([{ name: "Wren", delta: 2 }]);
});

test("under new rules a player adds what is missing, then spends a milestone", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const sheet = await openActor(wren, "Wren");
  await useRules(gm, "core");
  await button(sheet, "Add what is missing").click();
  await expect(button(sheet, "Notice 4")).toBeVisible();
  await expect(sheet.getByRole("group", { name: "Physical stress" }).getByRole("checkbox")).toHaveCount(3);
  await write(sheet, "Moderate, 4", "Cracked Rib");

  const theirs = await openActor(gm, "Wren");
  await toggleEdit(theirs);
  await button(theirs, "Significant milestone").click();
  const milestone = sheet.getByRole("region", { name: "Significant milestone" });
  await button(milestone, "Make Wren’s choices").click();
  for (const name of [/^Swap two/, "Physique 2", "Notice 4", "Recovery", "Start to recover from Cracked Rib", "Raise"])
    await button(builder(wren), name).click();
  await expect(sheet.getByRole("group", { name: "Physical stress" }).getByRole("checkbox")).toHaveCount(4);
  await expect(sheet).toContainText("Healing: clears after the next session");
  await expect(button(builder(wren), "Shoot 1")).toHaveAccessibleDescription(/^More would be rated 2 than 1/);
  await button(builder(wren), "Lore 0").click();
  await expect(button(sheet, "Lore 1")).toBeVisible();
  await finishBuilding(wren);
  await expect(milestone).toHaveCount(0);

  await useRules(gm, "fourfold");
  await expect(button(sheet, "Agility + Covertly 9")).toBeVisible();
});

test("a track's sheet makes it a condition, which is ticked and then treated by a friend", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"], "chat");
  await permit(gm, "Wren", 2);
  const sheet = await openActor(wren, "Wren");
  await toggleEdit(sheet);
  await button(sheet, "Add a track").click();
  await write(windowOf(wren, "Track: New track"), "Name", "Winded");
  const track = windowOf(wren, "Track: Winded");
  await choose(track, "Kind", "Condition");
  await setNumber(track, "Shifts absorbed", 1);
  await closeWindow(track);
  await toggleEdit(sheet);
  await box(sheet, "Winded, 1").click();

  await button(await openActor(bram, "Wren"), "Treat Winded").click();
  await openTab(bram, "chat");
  await roll(button(lastCard(bram), "Roll"), 0);
  await expect(totals(lastCard(gm))).toHaveText(["8", "7"]);
  await lastCard(bram).locator(".ff-primary").click();
  await expect(sheet).toContainText("Healing: clears at the end of the scene");
});
