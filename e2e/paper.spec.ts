import { director } from "./guards/stage.ts";
import { seats } from "./play.ts";
import { openTable } from "./scenes.ts";
import { printed, printout, savedMarkdown } from "./story.ts";
import { expect, openActor, test } from "./table.ts";

test("each user prints and saves what they may see, and users' text stays text", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, actor } = director(gm);
  const text = "<img src=x> *Fog* [a](b)";
  await give("scene.begin", { name: "The Platform" });
  for (const to of ["", await actor("Wren")]) {
    await give("aspect.add", { to, text });
    await give("aspect.add", { to, text: "A Spy", hidden: true });
  }
  await gm.evaluate(`game.actors.getName("Wren").update({ "system.gmNotes": "<p>A Spy</p>" }).then(() => {})`);
  await openTable(gm, wren);
  const chunks = () =>
    wren.evaluate(`performance.getEntriesByType("resource").filter(({ name }) => /paper.*mjs/.test(name)).length`);
  expect(await chunks()).toBe(0);

  for (const subject of ["Wren", "The party", "The scene’s cards", "The story so far"]) {
    const markdown = await savedMarkdown(wren, subject);
    expect(markdown).toContain(String.raw`*\<img src=x\> \*Fog\* \[a\](b)*`);
    expect(markdown).not.toContain("A Spy");
    const page = await printed(wren, subject);
    await expect(page.locator("h1, h2").first()).toHaveText(subject.replace("The scene’s cards", "The Platform"));
    await expect(page).toContainText(text);
    await expect(page).not.toContainText("A Spy");
  }
  expect(await savedMarkdown(gm, "The scene’s cards")).toContain("- *A Spy* (Hidden)");

  await gm.keyboard.press("Escape");
  await (await openActor(gm, "Wren")).locator('[data-action="toggleControls"]').click();
  await gm.getByRole("menuitem", { name: "Print" }).click();
  await expect(printout(gm).locator("section", { hasText: "GM’s notes" })).toContainText("A Spy");
});
