import { director } from "./guards/stage.ts";
import { button, choose, seats, tracker } from "./play.ts";
import { expectPoints, menuOf, tag, theTable } from "./scenes.ts";
import { staged, uuid } from "./space.ts";
import { dragToken, expect, reload, test, token } from "./table.ts";

test.use({ world: "empty", viewport: { width: 1366, height: 768 } });

const layer = (page) => page.locator("#hud #fourfold-map");
const pin = (page, name) => layer(page).getByRole("group", { name: `Pinned: ${name}`, exact: true });
const borne = (page, name) => layer(page).getByRole("group", { name, exact: true });

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** How far the middles of two things are apart, across the screen. */
const offset = async (a, b) => Math.abs((await middle(a)).x - (await middle(b)).x);

/** The staged scene on a map, with a token each for Wren and the guard. */
async function mapped(table) {
  const stage = await staged(table, "core");
  await stage.gm.evaluate(async () => {
    const scene = await Scene.create({ name: "Docks", active: false, width: 2000, height: 1400 });
    const shapes = [{ type: "rectangle", x: 1200, y: 100, width: 600, height: 500 }];
    await scene.createEmbeddedDocuments("Region", [{ name: "Upstairs", shapes }]);
    for (const [name, x] of Object.entries({ Wren: 300, Guard: 900 }))
      await scene.createEmbeddedDocuments("Token", [
        await game.actors.getName(name).getTokenDocument({ x, y: 500, actorLink: true }),
      ]);
    await scene.activate();
  });
  await expect(token(stage.wren, "Guard")).toBeVisible();
  return stage;
}

/** Does something on the Table, and goes back to the map. */
async function onTable(page, task) {
  await button(theTable(page), "Table").click();
  await task();
  await page.keyboard.press("Escape");
  await button(theTable(page), "Map").click();
}

test("an aspect is pinned to a spot, moved, invoked there, and hidden", async ({ table }) => {
  const { gm, wren, give, notice } = await mapped(table);
  await give("aspect.add", { text: "On Fire" });
  await onTable(gm, async () => button(await menuOf(theTable(gm), "On Fire"), "Pin to the map").click());
  await expect(pin(wren, "On Fire")).toBeVisible();
  await expect(button(layer(wren), "Move On Fire")).toHaveCount(0);

  await button(layer(gm), "Move On Fire").dragTo(gm.locator("#board"), { targetPosition: { x: 450, y: 480 } });
  await expect.poll(() => middle(pin(wren, "On Fire"))).toEqual({ x: 450, y: 480 });
  await button(layer(gm), "Move On Fire").press("ArrowRight");
  await expect.poll(async () => (await middle(pin(wren, "On Fire"))).x).toBeGreaterThan(460);

  await reload(wren);
  await notice();
  await button(pin(wren, "On Fire"), /^Invoke On Fire/).click();
  await expectPoints(wren, { Wren: 2 });
  await expect(pin(wren, "On Fire")).toContainText("used");

  const menu = await menuOf(layer(gm), "On Fire");
  await button(menu, "Hidden").click();
  await expect(layer(wren)).not.toContainText("On Fire");
  await button(menu, "Unpin").click();
  await expect(pin(gm, "On Fire")).toHaveCount(0);
});

test("a countdown pinned to a token moves and hides with it", async ({ table }) => {
  const { gm, wren, give } = await mapped(table);
  await give("countdown.add", { name: "The Fuse" });
  await onTable(gm, async () => {
    await button(theTable(gm), "Options for The Fuse").click();
    await choose(theTable(gm), "Pin to a token…", "Guard");
  });
  await pin(gm, "The Fuse").getByRole("checkbox").first().click();
  await expect(pin(wren, "The Fuse").getByRole("checkbox").first()).toBeChecked();
  await dragToken(gm, "Guard", 14, 7);
  await expect.poll(() => wren.evaluate(() => canvas.scene.tokens.getName("Guard").x)).toBe(1400);
  await expect.poll(() => offset(pin(wren, "The Fuse"), token(wren, "Guard"))).toBeLessThan(2);
  await gm.evaluate(() => canvas.scene.tokens.getName("Guard").update({ hidden: true }));
  await expect(layer(wren)).not.toContainText("The Fuse");
  await expect(borne(wren, "Guard")).toHaveCount(0);
  await expect(pin(gm, "The Fuse")).toBeVisible();
});

test("tokens show harm, status and being taken out, and zones their names, until the scene ends", async ({ table }) => {
  const { gm, wren, give } = await mapped(table);
  const guard = await uuid(gm, "Guard");
  const track = await gm.evaluate(() => game.actors.getName("Wren").itemTypes.track[0].uuid);
  await give("track.mark", { track, boxes: [0], marked: true });
  await give("aspect.add", { to: guard, kind: "status", text: "Soaked" });
  await give("aspect.add", { to: guard, kind: "status", text: "Bribed", hidden: true });
  await expect(borne(gm, "Wren").getByRole("img", { name: /: 1 of 3 marked/ })).toBeVisible();
  await expect(borne(gm, "Guard")).toContainText("Bribed");
  await expect(borne(wren, "Guard")).toHaveText("Soaked");
  await give("harm.takenOut", { actor: guard, takenOut: true });
  await expect(borne(wren, "Guard")).toContainText("Taken out");

  await give("zone.add", { name: "The Loft" });
  const [situation, zone, region] = await gm.evaluate(() => {
    const scene = game.actors.getName("The Docks");
    return [scene.uuid, scene.system.cards[0].id, canvas.scene.regions.getName("Upstairs").uuid];
  });
  await give("zone.set", { zone, region });
  await give("aspect.add", { slot: zone, text: "Rotten Boards" });
  await expect(layer(wren).getByRole("region", { name: "The Loft" })).toContainText("Rotten Boards");
  await wren.evaluate(() => canvas.draw(canvas.scene));
  await expect(layer(wren).getByRole("region", { name: "The Loft" })).toBeVisible();

  await give("scene.end", { situation });
  await expect(layer(wren)).not.toContainText("The Loft");
});

test.describe(() => {
  test.use({ world: "demo" });

  test("a scene that begins by itself leaves everyone on the map, and the Table says when the game is paused", async ({
    table,
  }) => {
    const [gm] = await seats(table, ["gm"], "combat", { folded: true });
    await director(gm).give("aspect.add", { text: "Thick Fog" });
    await expect(tracker(gm)).toContainText("Thick Fog");
    await reload(gm);
    await button(theTable(gm), "Table").click();
    await expect(theTable(gm)).toContainText("Thick Fog");
    await expect(theTable(gm)).not.toContainText("Paused");
    await gm.evaluate(`Hooks.callAll("pauseGame", (game.paused = true))`);
    await expect(theTable(gm)).toContainText("Paused");
  });

  test("a scene that the GM plays brings a player to the Table, though a roll arrives with it", async ({ table }) => {
    const [gm, player] = await seats(table, ["gm", "player1"], "combat", { folded: true });
    await table.sandbox.faults.freeze("player1");
    await gm.evaluate(async () => {
      await game.system.api.playScene(game.actors.getName("The Mail Car"));
      await game.system.api.check({ actor: game.actors.getName("Wren"), traits: ["Agility", "Covertly"] });
    });
    table.sandbox.faults.restore("player1");
    await expect(tag(player, "Swaying Lanterns")).toBeVisible();
  });
});
