import { readFile } from "node:fs/promises";
import { director } from "./guards/stage.ts";
import { button, notice, seats, tracker, write } from "./play.ts";
import { card, menuOf, offer, openTable, theTable } from "./scenes.ts";
import { savedMarkdown } from "./story.ts";
import { expect, test } from "./table.ts";

test("the GM notes, compels, files and copies, and cuts between the halves of a split party", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, actor, encounter } = director(gm);
  const hero = await actor("Wren");
  await give("scene.begin", { name: "The Vault" });
  await give("aspect.add", { text: "Pitch Dark" });
  await give("aspect.add", { to: hero, text: "In Debt" });
  await give("zone.add", { name: "Stairs" });
  await give("countdown.add", { name: "The Alarm" });
  await give("npc.make", { text: "Hazard: Steam +3" });
  await openTable(gm, wren);
  const library = card(gm, "Scenes");

  await test.step("notes", async () => {
    const menu = await menuOf(card(gm, "Wren"), "In Debt");
    await write(menu, "Note for everyone", "To the <guild>");
    await write(menu, "Note for the GM alone", "Her brother holds it");
    await expect(menu.getByLabel("Note for the GM alone")).toHaveValue("Her brother holds it");
    await gm.keyboard.press("Escape");
    const own = await menuOf(theTable(wren), "In Debt");
    await expect(own.getByLabel("Note for everyone")).toHaveValue("To the <guild>");
    await wren.keyboard.press("Escape");
    expect(await savedMarkdown(gm, "The party")).toContain("Her brother holds it");
    expect((await savedMarkdown(wren, "Wren")) + (await wren.content())).not.toContain("Her brother");
  });

  await test.step("the spotlight", async () => {
    await button(theTable(gm), "Spotlight").click();
    const line = card(gm, "Spotlight").getByRole("listitem").filter({ hasText: "In Debt" });
    await expect(line).toContainText("Never invoked or compelled");
    await button(line, /^Compel/).click();
    await button(offer(wren, "compel"), /^Accept/).click();
    await button(theTable(gm), "Spotlight").click();
    await expect(line).toContainText("Compelled: This session · The Vault");
  });

  await test.step("the library", async () => {
    await button(theTable(gm), "Scenes").click();
    await write(library, "Prepare a new scene", "The Roof");
    await button(library, "Folder, copy and file for The Vault").click();
    await write(library, "Folder", "Act 1");
    await expect(button(library, "Act 1")).toHaveCount(2);
    await button(library, "Duplicate").click();
    await expect(button(library, "Play The Vault 2")).toBeVisible();
    const [download] = await Promise.all([gm.waitForEvent("download"), button(library, "Save as a file").click()]);
    const saved = await readFile(await download.path(), "utf8");
    async function open(text: string): Promise<void> {
      const [chooser] = await Promise.all([
        gm.waitForEvent("filechooser"),
        button(library, "Open a scene file").click(),
      ]);
      await chooser.setFiles({ name: "vault.json", mimeType: "application/json", buffer: Buffer.from(text) });
    }
    const actors = await gm.evaluate<number>("game.actors.size");
    await open(saved.replace('"zone": true', '"zone": "maybe"'));
    await expect(notice(gm, "wrong value at scene")).toBeVisible();
    await open(saved);
    await expect(button(library, "Play The Vault 3")).toBeVisible();
    expect(await gm.evaluate("game.actors.size"), "the scene and its obstacle").toBe(actors + 2);
    const contents = (name: string) =>
      gm.evaluate(`(({ items, system: { cast, plays, ...rest } }) => [items.map(({ name, system }) => [name, system]), rest,
        cast.map(({ actor }) => fromUuidSync(actor).system._source.obstacle)])(game.actors.getName("${name}").toObject())`);
    expect(await contents("The Vault 3")).toEqual(await contents("The Vault"));
    await library.getByLabel("Search names").fill("steam dark");
    await expect(button(library, /^Play The/)).toHaveCount(2);
    await library.getByLabel("Search names").fill("");
    await button(library.getByRole("group", { name: "Folders" }), "Act 1").click();
    await expect(button(library, "Play The Roof")).toHaveCount(0);
    await button(library, "All").click();
  });

  await test.step("a split party", async () => {
    const fight = await encounter();
    await give("encounter.set", { encounter: fight, order: "free" });
    await give("roster.add", { encounter: fight, actors: [hero, await actor("Railway Guard")] });
    await give("encounter.start", { encounter: fight });
    await give("compel.offer", { who: hero, aspect: await director(gm).item(await actor("The Vault"), "Pitch Dark") });
    await button(theTable(gm), "Scenes").click();
    await button(library, "Park the scene and cut to The Roof").click();
    for (const page of [gm, wren]) {
      await expect(theTable(page).getByRole("heading", { name: "The Roof" })).toBeVisible();
      for (const place of [theTable(page), tracker(page)])
        await expect(place).not.toContainText(/Pitch Dark|a compel|Round 1|The Alarm/, { useInnerText: true });
      await expect(page.locator("#chat .ff-card").last()).toHaveText("This waits in a parked scene.");
    }
    await expect(theTable(wren)).toContainText("Your character is in another scene");
    await give("session.start");
    await gm.reload();
    await openTable(gm);
    await button(theTable(gm), "Cut back to The Vault").click();
    await expect(tracker(wren)).toContainText("Round 1");
    await expect(tracker(gm)).toContainText("Round 1");
    await expect(theTable(wren)).toContainText("The Alarm");
    await button(offer(wren, "compel"), /^Accept/).click();
    await expect(button(theTable(gm), "Cut back to The Roof")).toBeVisible();
  });
});
