import { director } from "./guards/stage.ts";
import { windowOf } from "./people.ts";
import { button, seats, write } from "./play.ts";
import { openTable } from "./scenes.ts";
import { editEntry, entries, openStory, recap } from "./story.ts";
import { directoryEntry, expect, test } from "./table.ts";

test("the story writes itself for each reader, is the GM's to edit, and opens the next session", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, actor, item } = director(gm);
  await give("scene.begin", { name: "The Platform" });
  await openTable(gm, wren);
  const [master, story] = [await openStory(gm), await openStory(wren)];
  await give("aspect.add", { text: "Fog & <b>Steam" });
  await give("aspect.add", { text: "A Spy", hidden: true });
  const aspect = await item(await actor("The Platform"), "Fog & <b>Steam");
  const card = await give("compel.offer", { who: await actor("Wren"), aspect, complication: "She misses the step." });
  await director(wren).give("compel.answer", { card, accept: true });
  await give("aspect.add", { text: "A Slip" });
  await expect(entries(story)).toHaveCount(3);
  await button(gm, /^Undo.*A Slip/).dispatchEvent("click");
  await gm.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})");
  const compel = "Wren gave in to Fog & <b>Steam. “She misses the step.”";
  await expect(entries(story)).toHaveText(["Fog & <b>Steam came into play.", compel]);
  await expect(entries(master)).toHaveCount(3);

  await editEntry(master, "Fog");
  await write(master, "Reword this entry", "Fog rolled in.");
  await write(master, "Add an entry after it", "The whistle blew.");
  await expect(entries(story)).toHaveText(["Fog rolled in.", "The whistle blew.", compel]);
  await button(master, "Strike out").click();
  await expect(entries(story)).toHaveText(["The whistle blew.", compel]);

  await give("session.start");
  await expect(story.getByRole("heading", { name: "Session 1" })).toBeVisible();
  await expect(recap(wren).getByRole("listitem")).toHaveText(["The whistle blew.", compel]);
  await button(story, "Earlier session").click();
  await expect(entries(story)).toHaveCount(2);

  await wren.reload();
  await (await directoryEntry(wren, "journal", "The story so far")).click();
  const journal = windowOf(wren, "Journal Entry: The story so far");
  await expect(entries(journal)).toHaveText(["The whistle blew.", compel]);
  await expect(journal).not.toContainText("A Spy");

  await gm.evaluate(`game.journal.get("fourfoldTheStory").delete().then(() => {})`);
  await expect(master.getByRole("heading", { name: "Prologue" })).toBeVisible();
  await give("aspect.add", { text: "A Fresh Start" });
  await expect(entries(master)).toHaveText(["A Fresh Start came into play."]);
});
