import { cast } from "./cast.ts";
import {
  button,
  chip,
  choose,
  lastCard,
  notice,
  openCheck,
  points,
  roll,
  seats,
  totals,
  tracker,
  turn,
  useRules,
  write,
} from "./play.ts";
import { card, expectPoints, hand, openTable } from "./scenes.ts";
import { closeWindow, dragToken, expect, loadDice, openActor, openTab, placeToken, say, test } from "./table.ts";

test.use({ world: "empty" });

/** Ana and Bo are new characters: Notice 4, Athletics and Fight 3. Rex has a rating of 2. */
async function begin(table, tab: "chat" | "combat", preset: Parameters<typeof useRules>[1] = "core") {
  const pages = await seats(table, ["gm", "player1", "player2"], tab);
  await useRules(pages[0], preset);
  await cast(pages[0], ["Ana", "Bo"], ["Rex"]);
  return pages;
}

const group = (scope, name) => scope.getByRole("group", { name, exact: true });

test("a plain roll has no verdict until the GM judges it, and closes at the next roll", async ({ table }) => {
  const [gm, ana, bo] = await begin(table, "chat");
  const sheet = await openActor(ana, "Ana");
  await roll(button(sheet, /^Notice/), 0);
  await closeWindow(sheet);
  await openTab(ana, "chat");
  await expect(lastCard(bo)).toContainText("+4 Great");
  await expect(lastCard(bo)).not.toContainText("Succeeds");
  await button(group(lastCard(gm), "Judge it against"), "+2").click();
  await expect(lastCard(ana)).toContainText("Succeeds by 2");
  await button(lastCard(ana), "Take the success").click();

  await loadDice(ana, [1, 0, 0, 0, 0, 0, 0, 0]);
  await say(ana, "/fate Fight");
  await button(lastCard(ana), "Invoke…").click();
  await chip(lastCard(ana), "Ana’s Knack").click();
  await expect(lastCard(gm)).toContainText("+6 Fantastic");
  await say(ana, "/fate Will");
  await expect(lastCard(gm)).toContainText("+2 Fair");
  await expect(gm.locator("#chat .ff-card.ff-open")).toHaveCount(1);

  await bo.evaluate(() => game.system.api.check({ traits: ["Fight"] }));
  await expect(totals(lastCard(gm))).toHaveCount(2);
  await bo.evaluate(() => game.system.api.check({ traits: ["Fight"], plain: true }));
  await expect(totals(lastCard(gm))).toHaveCount(1);
});

test("a teammate passes a free invoke on from the open card", async ({ table }) => {
  const [gm, ana, bo] = await begin(table, "chat");
  await gm.evaluate(() => game.actors.getName("Bo").addAspect("An Opening", "boost"));
  await say(ana, "/fate Fight vs 2");
  await expect(lastCard(ana)).toContainText("The free invoke on “An Opening” is Bo’s");
  await button(lastCard(bo), "Pass Bo’s free invoke on “An Opening” to Ana").click();
  await expect(lastCard(ana)).not.toContainText("is Bo’s");
  await chip(lastCard(ana), "An Opening").click();
  await expect(lastCard(gm).locator(".ff-entries")).toContainText("An Opening");
  expect(await points(gm, "Ana")).toBe(3);
});

test("an ally steps in or helps, and the defender has hints of their own", async ({ table }) => {
  const [gm, ana, bo] = await begin(table, "chat");
  async function attack() {
    await loadDice(gm, [1, 1, 1, 1]);
    await gm.evaluate(() => game.actors.getName("Rex").check([], { opponents: [game.actors.getName("Ana")] }));
  }
  await attack();
  await expect(group(lastCard(ana), "Ana defends with").locator(".ff-singles button").first()).toHaveText(/Athletics/);
  await button(lastCard(bo), "Bo steps in for Ana").click();
  await roll(button(lastCard(bo), "Athletics 3"), 1);
  await expect(lastCard(bo)).toContainText("2 invokes to stop it");
  await lastCard(bo).locator(".ff-primary").click();
  await expect(lastCard(gm)).toContainText("Bo marks 2 stress.");

  await attack();
  await roll(button(lastCard(ana), "Athletics 3"), 0);
  await button(lastCard(bo), "Bo helps Ana defend, +1").click();
  await expect(totals(lastCard(ana))).toHaveText(["6", "4"]);
  await lastCard(ana).locator(".ff-primary").click();
  await expect(lastCard(gm)).toContainText(/Ana marks 1 stress.*Bo marks 1 stress/s);
});

test("under Fate Condensed, a target with no share does not roll", async ({ table }) => {
  const [gm, ana, bo] = await begin(table, "chat", "condensed");
  await loadDice(gm, [1, 0, 0, 0]);
  await gm.evaluate(() =>
    game.actors.getName("Rex").check([], { opponents: ["Ana", "Bo"].map((name) => game.actors.getName(name)) }),
  );
  await expect(group(lastCard(bo), "Bo defends with")).toBeVisible();
  await button(lastCard(gm), "Move a shift to this target").first().click();
  await expect(lastCard(bo)).toContainText("No share of the total reaches this target.");
  await expect(group(lastCard(bo), "Bo defends with")).toHaveCount(0);
  await roll(button(lastCard(ana), "Athletics 3"), -1);
  await lastCard(ana).locator(".ff-primary").click();
  await expect(gm.locator("#chat .ff-card.ff-open")).toHaveCount(0);
});

test("a challenge's boost helps with the next task, and each invoke says whom it is for", async ({ table }) => {
  const [gm, ana] = await begin(table, "combat");
  const challenge = (page) => tracker(page).locator(".ff-challenge-card");
  await button(tracker(gm), "Challenge").click();
  for (const name of ["Door", "Crowd"]) {
    await write(challenge(gm), "Add a task", name);
    await expect(group(challenge(gm), name)).toBeVisible();
  }
  await button(group(challenge(ana), "Door"), "Try it").click();
  await roll(button(challenge(ana), "Athletics 3"), 2);
  await button(challenge(ana), "Take the boost now").click();
  await button(group(challenge(ana), "Crowd"), "Try it").click();
  await roll(button(challenge(ana), "Athletics 3"), -2);
  await expect(button(challenge(ana), "The opposition to “Crowd”")).toHaveAttribute("aria-pressed", "false");
  await challenge(ana).locator(".ff-chip.ff-free > button").click();
  await expect(group(challenge(gm), "Crowd")).toContainText("Succeeds by 1");
});

test("the GM has no point for a PC who sits the scene out", async ({ table }) => {
  const [gm, ana] = await begin(table, "chat");
  await openTable(gm, ana);
  await expectPoints(ana, { GM: 2 });
  await button(hand(gm), "Play as Bo").click();
  await button(card(gm, "Bo"), "Leave Bo out of this scene").click();
  await expectPoints(ana, { GM: 1 });
});

test("on a map, a drag between zones is a step, and a sprint takes the token along", async ({ table }) => {
  const [gm, ana, bo] = await begin(table, "combat");
  const names = ["Yard", "Hall", "Roof"];
  const zone = (page, name) =>
    tracker(page).getByRole("list", { name: "Zones" }).getByRole("listitem", { name, exact: true });
  const column = () => gm.evaluate(() => game.scenes.viewed.tokens.getName("Ana").x / game.scenes.viewed.grid.size);
  await gm.evaluate(async (regions) => {
    const scene = await Scene.create({ name: "Docks", active: true });
    const { size } = scene.grid;
    const area = (index) => ({ type: "rectangle", x: (1 + 2 * index) * size, y: 0, width: 2 * size, height: 6 * size });
    await scene.createEmbeddedDocuments(
      "Region",
      regions.map((name, index) => ({ name, shapes: [area(index)] })),
    );
  }, names);
  await placeToken(gm, "Ana", 2, 2);
  await placeToken(gm, "Bo", 2, 3);
  await openTab(gm, "combat");
  await gm.evaluate(async () => {
    for (const token of game.scenes.viewed.tokens) await token.toggleCombatant();
    await game.actors.getName("Bo").items.getName("Notice").update({ "system.rating": 0 });
  });
  for (const name of names) {
    await write(tracker(gm), "Add a zone", name);
    await button(zone(gm, name), `Edit ${name}`).click();
    await choose(zone(gm, name), "Map region", name);
    await button(zone(gm, name), `Edit ${name}`).click();
  }
  await button(tracker(gm), "Start").click();
  await expect(turn(ana)).toContainText("Ana’s turn");

  await dragToken(bo, "Bo", 3, 3);
  await expect(notice(bo, /turn/)).toBeVisible();
  await dragToken(ana, "Ana", 3, 2);
  await expect(button(zone(bo, "Hall"), "Target Ana")).toBeVisible();
  await expect(turn(ana)).toContainText("One step: move");
  await button(group(turn(ana), "Action"), "Sprint").click();
  await roll(button(turn(ana), "Athletics 3"), -2);
  await button(openCheck(ana), "Reach Roof").click();
  await expect(button(zone(bo, "Roof"), "Target Ana")).toBeVisible();
  expect(await column()).toBe(5);
  await expect(button(zone(gm, "Yard"), "Target Bo")).toBeVisible();
});
