import { director } from "./guards/stage.ts";
import { button, gather, menu, roll, row, seats, tracker, useRules, write } from "./play.ts";
import { ledger, openTable } from "./scenes.ts";
import { expect, placeToken, openTab, reload, test } from "./table.ts";

const everything = (page) =>
  page.evaluate(
    () => document.body.innerHTML + game.messages.map(({ content, speaker }) => content + speaker.alias).join(),
  );
const control = (page, type) => page.locator(`#fourfold-table button[data-command*='"${type}"']`).first();

test("a player defends against a private attack, and learns nothing of who made it", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"]);
  const { give, actor, item } = director(gm);
  const quill = await actor("Inspector Quill");
  await give("scene.begin", { name: "The Platform" });
  await give("scene.cast", { situation: "", actor: quill, hidden: true });
  await openTable(gm, wren, bram);
  const card = await give("check.start", { actor: quill, opponents: [await actor("Wren")], mode: "gm" }, 0);
  await give("roll.invoke", { card, side: "actor", aspect: await item(quill, "In the Baron’s Pocket") });

  await expect(wren.locator("#fourfold-table .ff-check-card")).toContainText("Someone unseen");
  await roll(control(wren, "check.defend"), 4);
  await expect(gm.locator("#fourfold-table .ff-check-card .ff-die")).toHaveCount(8);
  await expect(bram.locator(".ff-check-card")).toHaveCount(0);
  for (const page of [wren, bram]) {
    await expect(await ledger(page)).not.toContainText("Invoke");
    expect(await everything(page)).not.toMatch(/Quill|Baron’s Pocket/);
  }
});

test("a token's name is what players know, and hiding it in mid-fight takes its row away", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await placeToken(gm, "Inspector Quill", 5, 2);
  const token = (change) =>
    gm.evaluate(
      (data) =>
        game.scenes.active.tokens.contents
          .at(-1)
          .update(data)
          .then(() => ""),
      change,
    );
  await token({ name: "Kindly Priest" });
  await openTab(gm, "combat");
  await gather(gm);
  await gm.evaluate(async () => {
    const { id, actorId, parent } = game.scenes.active.tokens.contents.at(-1);
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
    await game.scenes.active.tokens.get(id).actor.check(["Fencing"]);
  });
  await expect(row(wren, "Kindly Priest")).toBeVisible();
  await expect(wren.locator("#chat .ff-check-card")).toContainText("Kindly Priest");
  expect(await everything(wren)).not.toMatch(/Quill/);

  await token({ hidden: true });
  await expect(row(wren, "Kindly Priest")).toHaveCount(0);
  await expect(tracker(wren)).not.toContainText("Priest");
});

test("an encounter is prepared unseen, and players read that the GM is up for the hidden", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await useRules(gm, "fourfold", { order: "popcorn" });
  await button(tracker(gm), "Prepare one unseen").click();
  await button(tracker(gm), "Add the party").click();
  await button(tracker(gm), "Add Inspector Quill").click();
  await button(await menu(gm, "Inspector Quill"), "Hidden").click();
  await expect(tracker(gm)).toContainText("The players do not see this encounter");
  await expect(row(wren, "Wren")).toHaveCount(0);

  await button(tracker(gm), "Start").click();
  await expect(row(wren, "Wren")).toBeVisible();
  for (const name of ["Wren", "Bram"]) await button(await menu(gm, name), "Defeated").click();
  await expect(tracker(wren)).toContainText("The GM is up.");
  await expect(tracker(gm)).toContainText("Only hidden combatants are left to act");
  expect(await everything(wren)).not.toMatch(/Quill/);
});

test("Write hidden holds for the tracker's line, and through a reload", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await button(tracker(gm), "The Mail Car").click();
  await button(tracker(gm), "Write new aspects hidden").click();
  await reload(gm);
  await openTab(gm, "combat");
  await write(tracker(gm), /Add an? .*aspect/, "A Stowaway");
  await expect(tracker(gm)).toContainText("A Stowaway");
  await expect(tracker(wren)).toContainText("Swaying Lanterns");
  expect(await everything(wren)).not.toMatch(/Stowaway/);
});
