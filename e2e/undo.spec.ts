import { director } from "./guards/stage.ts";
import { agree, button, gather, notice, points, roll, seats, tracker, turn } from "./play.ts";
import { ledger, openTable, theTable } from "./scenes.ts";
import { dragToken, expect, openTab, placeToken, test } from "./table.ts";

const control = (page, type) => theTable(page).locator(`button[data-command*='"${type}"']`).first();

test("undoing an invoke takes back the hit that it won, and leaves what came between", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, get, actor, item, sides } = director(gm);
  const [hero, quill] = [await actor("Wren"), await actor("Inspector Quill")];
  await give("scene.begin", { name: "The Platform" });
  await openTable(gm, wren);
  const traits = [(await item(hero, "Agility")).slice(-16), (await item(hero, "Covertly")).slice(-16)];
  const card = await give("check.start", { actor: hero, traits, opponents: [quill] }, -2);
  await give("check.defend", { card, side: (await sides(card))[1], traits: [] }, 0);
  await button(theTable(wren), /^Invoke Courier Who Reads the Mail/)
    .first()
    .click();
  await expect.poll(() => points(gm, "Wren")).toBe(2);
  await give("aspect.add", { text: "Steam Everywhere" });
  await control(gm, "check.resolve").click();
  const harm = () =>
    get(`JSON.stringify(fromUuidSync("${quill}").items.map((each) => each.system.marked ?? each.name))`);
  await expect.poll(() => get(`fromUuidSync("${card}").system.open`)).toBe(false);
  const hurt = await harm();

  await button(await ledger(gm), /^Undo Invoked Courier Who Reads the Mail/).click();
  await agree(gm, /That also takes back: .*Inspector Quill/);
  await expect.poll(() => points(wren, "Wren")).toBe(3);
  expect(await harm()).not.toBe(hurt);
  expect(await get(`fromUuidSync("${card}").system.open`)).toBe(true);
  await expect(theTable(wren)).toContainText("Steam Everywhere");
});

test("Ctrl+Z gives a move back until an attack builds on it, and the ledger's undo moves the token", async ({
  table,
}) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await placeToken(gm, "Wren", 1, 2);
  await openTab(gm, "combat");
  await gather(gm);
  await gm.evaluate(async () => {
    const { id, actorId, parent } = game.scenes.active.tokens.getName("Wren");
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, actorId, sceneId: parent.id }]);
  });
  await expect.poll(() => gm.evaluate("game.combat.combatants.size")).toBe(2);
  await roll(button(tracker(gm), "Start"), 0, 0);
  await button(tracker(wren), "Take with Wren").click();
  const place = () => gm.evaluate(`game.scenes.active.tokens.getName("Wren").x`);
  const start = await place();
  const walk = async () => {
    await dragToken(wren, "Wren", 4, 2);
    await expect(turn(gm)).toContainText("Minor: move");
  };

  await walk();
  await wren.keyboard.press("Control+z");
  await expect(turn(gm)).not.toContainText("Minor: move");
  await expect.poll(place).toBe(start);

  await walk();
  await wren.evaluate(`game.user.character.check(["Agility", "Covertly"])`);
  await wren.keyboard.press("Control+z");
  await expect(notice(wren, "this builds on it")).toBeVisible();
  expect(await place()).not.toBe(start);

  await openTable(gm);
  await button(await ledger(gm), /^Undo .*[Mm]oved/)
    .first()
    .click();
  await agree(gm, "That takes back dice");
  await expect.poll(place).toBe(start);
  await expect(turn(wren)).not.toContainText("Minor: move");
});

test("Previous round brings back a full defence and the clock as they were", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  const { give, get, actor } = director(gm);
  await gather(gm, "Inspector Quill");
  await roll(button(tracker(gm), "Start"), 4, 4, -4);
  await button(tracker(wren), "Take with Wren").click();
  await expect(turn(gm)).toBeVisible();
  await give("conflict.fullDefence", { actor: await actor("Wren") });
  const state = () => get("JSON.stringify([game.combat.system, game.combat.combatants.map(({ system }) => system)])");
  const before = await state();

  await button(gm.locator("#combat"), "Next round").click();
  await button(tracker(wren), "Take with Wren").click();
  await expect.poll(() => get("game.combat.combatant?.name")).toBe("Wren");
  await button(gm.locator("#combat"), "Previous round").click();
  await expect.poll(state).toBe(before);
});
