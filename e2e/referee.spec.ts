import { fariSheet } from "../src/importers/testing.ts";
import {
  button,
  chip,
  gather,
  lastCard,
  notice,
  openCheck,
  points,
  roll,
  seats,
  totals,
  tracker,
  turn,
  endTurn,
  wrensCheck,
} from "./play.ts";
import { openTable, theTable } from "./scenes.ts";
import { expect, openActor, openTab, placeToken, ready, reload, showMap, test } from "./table.ts";

const SLOW = { timeout: 25_000 };
const invoke = (page, aspect = "Swaying Lanterns") => chip(openCheck(page), aspect).click();
const actorIn = (table, name) => table.sandbox.snapshot().actors.find((actor) => actor.name === name);

/** What the server holds of Wren's points and of the invokes on her check. */
function stored(table) {
  const { entries } = table.sandbox.snapshot().messages.at(-1).system;
  return [actorIn(table, "Wren").system.points, entries.length];
}

test.describe("a write that lands in part", () => {
  for (const [name, begin] of Object.entries({
    "the server stops before the card": (faults) => void faults.failBatch("gm", 2),
    "the server stops before the record": (faults) => void faults.failBatch("gm", -1),
    "a module's document class cancels the card": (faults) => faults.veto("gm", "ChatMessage", "document"),
    "the server stops, and the GM never hears of it": (faults) => {
      void faults.failBatch("gm", 2);
      void faults.cut("gm", "before-ack").then(() => faults.restore("gm"));
    },
  })) {
    test(`is taken back when ${name}`, async ({ table }) => {
      table.expectError(/The database failed/);
      const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
      begin(table.sandbox.faults);
      await invoke(wren);
      await expect(notice(wren, "could not be saved")).toBeVisible(SLOW);
      expect(stored(table)).toEqual([3, 0]);
      await invoke(wren);
      await expect.poll(() => stored(table)).toEqual([2, 1]);
      await ready(gm);
      expect(await points(gm, "Wren")).toBe(2);
    });
  }

  test("counts once when the GM's tab was shown steps that were never stored", async ({ table }) => {
    table.expectError(/The database failed/);
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    void table.sandbox.faults.failBatch("gm", 2, "checking");
    await invoke(wren);
    await expect.poll(() => stored(table), SLOW).toEqual([2, 1]);
    await expect(notice(gm, "was reloaded")).toBeVisible();
    expect(await points(gm, "Wren")).toBe(2);
  });

  test("is taken back by a player who has no GM", async ({ table }) => {
    table.expectError(/The database failed/);
    const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
    await gm.close();
    await wren.waitForFunction("!game.users.activeGM");
    void table.sandbox.faults.failBatch("player1", -1);
    await invoke(wren);
    await expect(notice(wren, "was reloaded")).toBeVisible(SLOW);
    await expect.poll(() => stored(table)).toEqual([3, 0]);
  });
});

test("a command that meets the GM's own deletion of its target is refused, and reloads nothing", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  const answer = await gm.evaluate(async () => {
    const wren = game.actors.getName("Wren");
    await wren.adjustPoints(1);
    const begun = new Promise((done) => Hooks.once("preDeleteActor", () => done()));
    void wren.delete();
    await begun;
    return wren.adjustPoints(1);
  });
  expect(answer.key).toBe("gone");
  expect(table.sandbox.stats.writes.filter(({ refusal }) => refusal)).toEqual([]);
});

test("a module's hook cannot cancel a part of a command", async ({ table }) => {
  const [, wren] = await wrensCheck(table, ["gm", "player1"]);
  table.sandbox.faults.veto("gm", "ChatMessage");
  await invoke(wren);
  await expect.poll(() => stored(table)).toEqual([2, 1]);
});

test("an assistant takes over from a frozen GM, who runs nothing again on waking", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1", "gm2"]);
  await table.sandbox.faults.freeze("gm");
  await invoke(wren);
  await expect.poll(() => stored(table), SLOW).toEqual([2, 1]);
  table.sandbox.stats.reset();
  table.sandbox.faults.restore("gm");
  await invoke(gm, "A Tunnel Ahead");
  await expect(totals(openCheck(wren))).toHaveText(["11", "9"]);
  expect(table.sandbox.stats.writes.map(({ seat }) => seat)).toEqual(["gm2"]);
});

test("an assistant who may not change settings claims nothing, and players play as with no GM", async ({ table }) => {
  const [gm, wren] = await wrensCheck(table, ["gm", "player1"]);
  await gm.evaluate(() => game.settings.set("core", "permissions", { SETTINGS_MODIFY: [4], ACTOR_CREATE: [1] }));
  await gm.close();
  const assistant = await table.seat("gm2");
  await expect(notice(assistant, "Modify Configuration Settings")).toBeVisible();
  await invoke(wren);
  await expect.poll(() => stored(table)).toEqual([2, 1]);
  await wren.evaluate(() => Actor.create({ name: "Understudy", type: "character" }));
  expect(actorIn(table, "Understudy").items).not.toEqual([]);
});

/** Wren, Bram and a guard, with Bram's initiative the best and Wren's the worst. */
async function startFight(gm) {
  await gather(gm, "Railway Guard");
  await roll(button(tracker(gm), "Start"), 4, -4, 0);
}

test("with no GM, a player rolls and invokes on their own turn, and End turn says that it needs one", async ({
  table,
}) => {
  const [gm, bram] = await seats(table, ["gm", "player2"]);
  await startFight(gm);
  await button(tracker(bram), "Take with Bram").click();
  await expect(turn(gm)).toContainText("Bram");
  await gm.close();
  await expect(button(turn(bram), "End turn")).toHaveAttribute("data-tooltip-text", /That needs the GM/);
  await roll(button(turn(bram), /^Might \+ Forcefully/), 0);
  await invoke(bram, "Retired Strongman");
  await expect.poll(() => actorIn(table, "Bram").system.points).toBe(2);
  await table.seat("gm");
  const spent = () => table.sandbox.snapshot().combats[0].combatants.flatMap(({ system }) => system.spent.actions);
  await expect.poll(spent).toEqual([{ cost: "major", what: "check" }]);
  expect(actorIn(table, "Bram").system.arrears).toEqual([]);
});

test("modules find the turns in the order of play, and hear Foundry's four hooks", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  for (const page of [gm, wren]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["combatStart", "combatTurn", "combatRound"]) Hooks.on(hook, () => heard.push(hook));
      Hooks.on("combatTurnChange", (combat) => combat.combatant && heard.push(combat.combatant.name));
    });
  }
  const order = () => wren.evaluate("[game.combat.turn, ...game.combat.turns.map(({ name }) => name)]");
  await startFight(gm);
  await expect.poll(order).toEqual([null, "Bram", "Railway Guard", "Wren"]);
  await button(tracker(gm), "Take with Wren").click();
  await expect.poll(order).toEqual([0, "Wren", "Railway Guard", "Bram"]);
  await endTurn(gm, "Wren");
  await gm.evaluate(() => game.combat.nextRound().then(() => {}));
  const hooks = await gm.evaluate("heard");
  expect([hooks.slice(0, 3), hooks.at(-1)]).toEqual([["combatStart", "combatTurn", "Wren"], "combatRound"]);
  expect(await wren.evaluate("heard")).toEqual(hooks.filter((name) => !name.startsWith("combat")));
});

test("a campaign that cannot be read is left as it is", async ({ table }) => {
  table.expectError(/Failed to initialize|may not be a blank/);
  const [gm] = await seats(table, ["gm"]);
  await gm.evaluate(async () => {
    const entries = [{ _id: "fourfoldCampaign", name: "", system: { points: 7 } }];
    await game.socket.$write(
      [{ action: "update", documentName: "Actor", parentUuid: null, entries, options: {} }],
      false,
    );
  });
  await reload(gm);
  await expect(notice(gm, "cannot be read")).toBeVisible();
  expect(actorIn(table, "").system.points).toBe(7);
});

test("a blind card's content is not visible to its roller, who is never asked for Fate dice by hand", async ({
  table,
}) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await wren.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "manual" }));
  await button(await openTab(wren, "chat"), "Blind to Gamemasters").click();
  await roll(button(await openActor(wren, "Wren"), "Agility + Covertly 9"), 0);
  await expect(lastCard(gm)).toContainText("Agility");
  await expect(lastCard(wren)).toContainText("Only the GM sees this roll.");
  const shown = "game.messages.contents.at(-1).isContentVisible";
  expect([await gm.evaluate(shown), await wren.evaluate(shown)]).toEqual([true, false]);
});

test("a token has the defeated overlay for as long as its actor is taken out", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await placeToken(gm, "Railway Guard", 4, 4);
  await placeToken(gm, "Wren", 6, 4);
  for (const who of [/Railway Guard/, /Wren/]) {
    const [own, seen] = [gm, wren].map((page) => page.locator("#tokens .token", { hasText: who }));
    await own.click({ button: "right" });
    const actor = await gm.evaluate("canvas.tokens.controlled[0].actor.uuid");
    await button(gm, "Dead").click();
    await expect.poll(() => gm.evaluate(`fromUuidSync("${actor}").system.takenOut`)).toBe(true);
    await expect(seen).toHaveClass(/defeated/);
    await openTable(gm);
    await button(theTable(gm), /^Undo/).first().click();
    await expect(seen).not.toHaveClass(/defeated/);
    await showMap(gm);
  }
  expect(actorIn(table, "Railway Guard").effects ?? []).toEqual([]);
});

test.describe("in an empty world", () => {
  test.use({ world: "empty" });

  test("a connection that is cut during an import or the sample game's load ends the wait", async ({ table }) => {
    const [gm] = await seats(table, ["gm"]);
    await gm.waitForFunction(`game.settings.get("fourfold", "referee")`);
    const cutDuring = async (control) => {
      const cut = table.sandbox.faults.cut("gm", "before-batch");
      await control.click();
      await cut;
      await expect(notice(gm, "connection was lost").last()).toBeVisible();
      table.sandbox.faults.clear();
      await ready(gm);
    };
    await cutDuring(button(gm, /sample game/).first());
    await button(gm, /sample game/)
      .first()
      .click();
    await expect.poll(() => actorIn(table, "Wren")).toBeDefined();

    await button(await openTab(gm, "actors"), "Import characters").click();
    const window = gm.locator("#fourfold-import");
    const chooser = gm.waitForEvent("filechooser");
    await button(window, "Choose files").click();
    await (
      await chooser
    ).setFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(fariSheet())) });
    await cutDuring(button(window, /^Import/));
    await button(window, /^Import/).click();
    await expect.poll(() => actorIn(table, "Pim")).toBeDefined();
  });
});

test("what a reload left of a diagnostics run is cleared away", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  await gm.evaluate(() => Actor.create({ _id: "ffProbe000000000", name: "Left", type: "npc" }, { keepId: true }));
  await reload(gm);
  await expect.poll(() => actorIn(table, "Left")).toBeUndefined();
});
