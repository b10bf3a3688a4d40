import { stringsOf } from "../scripts/build/lang.ts";
import { ROOT } from "../scripts/paths.ts";
import { packTextKey } from "../src/data/pack-texts.ts";
import { speaker } from "../src/rules/index.ts";
import { misfits } from "./access/audit.ts";
import { director } from "./guards/stage.ts";
import { windowOf } from "./people.ts";
import { button, tracker, wholeCards } from "./play.ts";
import { card, theTable } from "./scenes.ts";
import { entries } from "./story.ts";
import { expect, loadDice, openActor, openTab, say as chat, test } from "./table.ts";

const english = stringsOf(ROOT, "en");

/** Opens a seat in a language, with the words that it should read. */
async function reader(table, seat, lang) {
  const own = stringsOf(ROOT, lang);
  const page = await table.seat(seat, { lang });
  await page.waitForFunction(`game.actors.has("fourfoldCampaign")`);
  await wholeCards(page);
  await openTab(page, "combat");
  const say = speaker(lang, (key) => own.get(`FOURFOLD.${key}`) ?? english.get(`FOURFOLD.${key}`));
  return { page, say, packed: (text) => own.get(packTextKey(text)) ?? text };
}

test("a German GM and a Polish player read one game, each in their own language, and it fits", async ({ table }) => {
  test.slow();
  const readers = [await reader(table, "gm", "de"), await reader(table, "player1", "pl")];
  const [german, polish] = readers;
  const { give, actor, item, get, sides, encounter } = director(german.page);
  const wren = await actor("Wren");
  const fits = async (scope) => {
    for (const { page } of readers) expect.soft(await misfits(page, scope), scope).toEqual([]);
  };

  await test.step("a card, which the Polish player starts with the German names", async () => {
    await give("scene.begin", { name: "Peron" });
    await give("aspect.add", { text: "Fog & Steam" });
    await loadDice(polish.page, [0, 0, 0, -1]);
    await chat(polish.page, `/fate ${german.say("Name.agility")} ${german.say("Name.covertly")} vs 7`);
    await german.page.waitForFunction(`game.messages.contents.at(-1)?.type === "check"`);
    await openTab(polish.page, "combat");
    const check = await get("game.messages.contents.at(-1).uuid");
    const [side] = await sides(check);
    await give("check.modifier", { card: check, side, value: 1 });
    await give("roll.invoke", { card: check, side, aspect: await item(await actor("Peron"), "Fog & Steam") });
    for (const { page, say } of readers) {
      const shown = page.locator(`#chat [data-key="${check}"]`);
      for (const text of [say("Modifier.gm"), say("Name.agility"), "Fog & Steam"])
        await expect(shown).toContainText(text);
    }
    await fits("#fourfold-table");
    await fits("#combat .ff-tracker");
  });

  await test.step("the ledger", async () => {
    for (const { page, say } of readers) {
      const opener = button(theTable(page), say("Table.ledger"));
      await opener.click();
      const ledger = card(page, say("Table.ledger"));
      await expect(ledger).toContainText(`Wren · ${say("Cause.invoke")}: Fog & Steam`);
      await expect(ledger).toContainText(`${say("Points.gm")} · ${say("Cause.newScene")}`);
      await opener.click();
    }
  });

  await test.step("the story, with a consequence that the rules named", async () => {
    await give("track.mark", { track: await item(wren, "Mild"), boxes: [0], marked: true });
    for (const { page, say } of readers) {
      await button(theTable(page), say("Story.title")).dispatchEvent("click");
      const aspect = say("Harm.unnamed", { slot: say("Name.mild") });
      await expect(entries(windowOf(page, say("Story.title")))).toHaveText([
        say("Story.told.aspect", { aspect: "Fog & Steam" }),
        say("Story.told.consequence", { name: "Wren", aspect }),
      ]);
      await button(windowOf(page, say("Story.title")), "Close Window").click();
    }
  });

  await test.step("a fight, and the sheet", async () => {
    await give("card.abandon", {
      card: await get("game.messages.contents.findLast(({ type }) => type === `check`).uuid"),
    });
    const fight = await encounter();
    await give("roster.add", { encounter: fight, actors: [wren, await actor("Inspector Quill")] });
    await give("encounter.start", { encounter: fight }, 4, -4);
    for (const { page } of readers) await expect(tracker(page).locator(".ff-member")).toHaveCount(2);
    await fits("#fourfold-table");
    await fits("#combat .ff-tracker");
    for (const { page, say } of readers)
      await expect(await openActor(page, "Wren")).toContainText(say("Name.covertly"));
    await fits("#windows .application");
  });

  await test.step("the packs", async () => {
    const read = await polish.page.evaluate(async () => {
      const pack = game.packs.get("fourfold.gear");
      const listed = pack.index.map(({ name }) => name);
      return { listed, opened: (await pack.getDocuments()).map(({ name }) => name) };
    });
    for (const names of Object.values(read)) expect(names).toContain(polish.packed("Rope and grapnel"));
  });
});
