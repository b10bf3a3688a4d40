import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { commands } from "../src/rules/engine/index.ts";
import { isModule, loadModule } from "./modules.ts";
import { button, chip, gather, lastCard, notice, roll, seats, tracker, turn, useRules } from "./play.ts";
import { expect, loadDice, reload, test } from "./table.ts";

const manual = readFileSync(new URL("../docs/api.md", import.meta.url), "utf8");
const STATED = /^(.+); \/\/ => (.+)$/gm;

for (const [index, { 1: code = "", index: at }] of [...manual.matchAll(/```js\n([^]*?)```/g)].entries()) {
  const heading = [...manual.slice(0, at).matchAll(/^#+ (.+)$/gm)].at(-1)?.[1];
  if (isModule(code)) continue;
  test(`example ${index + 1} gives its stated results: ${heading}`, async ({ table }) => {
    const stated = [...code.matchAll(STATED)].map(([, , value]) => JSON.parse(value!));
    expect(stated.length, "every stated result is understood").toBe(code.split("// =>").length - 1);
    expect(stated).not.toHaveLength(0);
    const [gm] = await seats(table, ["gm"], "chat");
    if (code.includes("high-seas")) await loadModule(gm);
    const body = code.replaceAll(STATED, "results.push($1);");
    expect(await gm.evaluate(`(async (results) => { ${body}; return results; })([])`)).toEqual(stated);
  });
}

const HOOKS = ["checkResolved", "pointsChanged", "roundBegan", "turnBegan"];

/** Records the hooks on a page, with names in place of actors' uuids. */
async function listen(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    await page.evaluate((hooks) => {
      globalThis.heard = [];
      const plain = ([key, value]) =>
        ["message", "combat", "combatant"].includes(key)
          ? []
          : [[key, String(value).startsWith("Actor.") ? fromUuidSync(value).name : value]];
      for (const hook of hooks) {
        Hooks.on(`fourfold.${hook}`, (event) =>
          heard.push({ hook, ...Object.fromEntries(Object.entries(event).flatMap(plain)) }),
        );
      }
    }, HOOKS);
  }
}

const heard = (page: Page) => expect.poll(() => page.evaluate("heard"));
const resolve = (page: Page) => lastCard(page).locator(`button[data-command*='"check.resolve"']`).first().click();
const run = (page: Page, code: string) =>
  page.evaluate(`(async (api, who) => { ${code} })(game.system.api, (name) => game.actors.getName(name))`);

test("the API is what the manual lists", async ({ table }) => {
  const [gm] = await seats(table, ["gm"]);
  const listed = [...manual.matchAll(/^### `(\w+)\(/gm)].map(([, name]) => name);
  expect(await gm.evaluate("Object.keys(game.system.api)")).toEqual(listed);
});

test("the commands that the manual calls stable have the fields that it lists", () => {
  const rows = [...manual.matchAll(/^\| `"(\w+\.\w+)"` +\| ([^|]+)\|/gm)];
  expect(rows).toHaveLength(6);
  for (const [, type, fields] of rows)
    expect(Object.keys(commands.need(type).schema.entries), type).toEqual(expect.arrayContaining(fields.match(/\w+/g)));
});

test("every client hears once of an invoke's point and of the outcome, also after a reload", async ({ table }) => {
  const [gm, wren, bram] = await seats(table, ["gm", "player1", "player2"], "chat");
  await run(gm, `await api.addAspect("Steam")`);
  await loadDice(wren, [0, 0, 0, 0]);
  await run(wren, `await api.check({ traits: ["agility", "COVERTLY"], difficulty: 10 })`);
  await reload(bram);
  await listen(gm, wren, bram);
  await chip(lastCard(wren), "Raised on the Rooftops").click();
  await expect(lastCard(wren).locator(".ff-total").first()).toHaveText("11");
  await resolve(wren);
  await expect(lastCard(wren)).not.toHaveClass(/ff-open/);
  await lastCard(wren).getByRole("textbox").last().fill("Over the gap");
  await wren.keyboard.press("Enter");
  await run(gm, `await who("Railway Guard").adjustPoints(1)`);
  for (const page of [gm, wren, bram]) {
    await heard(page).toEqual([
      { hook: "pointsChanged", actor: "Wren", points: 2, delta: -1 },
      {
        hook: "checkResolved",
        actor: "Wren",
        opponent: null,
        action: "overcome",
        outcome: "succeed",
        total: 11,
        against: 10,
        shifts: 1,
      },
      { hook: "pointsChanged", actor: null, points: 3, delta: 1 },
    ]);
  }
});

test("hooks fire with no GM online, and a player's calls have a player's permissions", async ({ table }) => {
  const [wren, bram] = await seats(table, ["player1", "player2"], "chat");
  await listen(bram);
  for (const call of [`who("Bram").adjustPoints(1)`, `api.check({ actor: who("Inspector Quill"), traits: ["Guess"] })`])
    expect(await run(wren, `return ${call}`)).toMatchObject({ ok: false, reason: "That is not yours to do." });
  await run(wren, `await who("Wren").adjustPoints(1)`);
  await heard(bram).toEqual([{ hook: "pointsChanged", actor: "Wren", points: 4, delta: 1 }]);
});

test("hooks keep a blind check and a character outside the scene from players", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await listen(gm, wren);
  await loadDice(wren, [0, 0, 0, 0]);
  await run(wren, `await api.check({ rating: 8, mode: "blind" })`);
  await resolve(gm);
  await heard(gm).toMatchObject([{ hook: "checkResolved", actor: null, total: 8 }]);
  await run(gm, `await (await Actor.create({ name: "Understudy", type: "character" })).adjustPoints(1)`);
  await run(gm, `await who("Bram").adjustPoints(1)`);
  await heard(gm).toHaveLength(3);
  await heard(wren).toEqual([{ hook: "pointsChanged", actor: "Bram", points: 4, delta: 1 }]);
});

test("turn hooks follow play forwards, and never name a hidden combatant", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"]);
  await useRules(gm, "fourfold", { order: "free" });
  await run(gm, `await api.addAspect("Steam")`);
  await gather(gm, "Inspector Quill");
  await run(gm, `await game.combat.combatants.getName("Inspector Quill").update({ hidden: true })`);
  await listen(gm, wren);
  await button(tracker(gm), "Start").click();
  await expect(tracker(wren)).toContainText("Round 1");
  await run(wren, `await game.combat.combatants.getName("Wren").takeTurn()`);
  await button(turn(wren), "End turn").click();
  await expect(tracker(gm)).not.toContainText("Wren’s turn");
  await run(gm, `await game.combat.combatants.getName("Inspector Quill").takeTurn()`);
  await roll(button(turn(gm), "Fencing 8"), 0);
  await tracker(gm).locator(`button[data-command*='"check.resolve"']`).first().click();
  await heard(gm).toHaveLength(4);
  await run(gm, `await game.combat.previousTurn(); await game.combat.nextRound()`);
  const [first, hers, his, check, second] = [
    { hook: "roundBegan", round: 1 },
    { hook: "turnBegan", round: 1, actor: "Wren" },
    { hook: "turnBegan", round: 1, actor: "Inspector Quill" },
    { hook: "checkResolved", total: 8 },
    { hook: "roundBegan", round: 2 },
  ];
  await heard(gm).toMatchObject([first, hers, his, { ...check, actor: "Inspector Quill" }, second]);
  await heard(wren).toMatchObject([first, hers, { ...check, actor: null }, second]);
});

test("a listener can stop a click before the dice, and cannot change it", async ({ table }) => {
  const [gm, wren] = await seats(table, ["gm", "player1"], "chat");
  await run(gm, `Hooks.on("fourfold.preCommand", () => false)`);
  await run(wren, `Hooks.once("fourfold.preCommand", ({ type }) => type !== "check.start")`);
  await button(wren.locator(".ff-players"), "Quick roll").click();
  await expect(notice(wren, "A module or macro stopped that.")).toBeVisible();
  expect(await wren.evaluate("game.messages.size")).toBe(0);
  await run(wren, `Hooks.once("fourfold.preCommand", (command) => { command.delta = 50; })`);
  expect(await run(wren, `await who("Wren").adjustPoints(1); return who("Wren").system.points`)).toBe(4);
});

test("bad arguments are refused with a reason, and change nothing", async ({ table }) => {
  const [gm] = await seats(table, ["gm"], "chat");
  for (const [call, reason] of [
    [`api.check({ traits: "Agility" })`, "wrong kind: traits"],
    [`api.check(null)`, "wrong kind: request"],
    [`api.check({ actor: who("Nobody"), traits: [], rating: 2 })`, "wrong kind: actor"],
    [`api.check({ rating: 1.5 })`, "whole number"],
    [`api.check({ actor: who("Wren") })`, "Name the traits that Wren rolls."],
    [`api.check({ actor: who("Wren"), traits: ["Might"], rating: 2 })`, "Only a quick roll"],
    [`api.check({ difficulty: 2, opponents: [who("Wren")] })`, "not both"],
    [`api.addAspect(" ")`, "Write something"],
    [`api.show(undefined)`, "no longer there"],
    [`api.show(who("Wren").items.getName("Might"))`, "Only an aspect"],
    [`api.use(who("Wren").items.getName("Might"))`, "Only a stunt"],
  ])
    expect(await run(gm, `return ${call}`), call).toMatchObject({
      ok: false,
      reason: expect.stringContaining(reason!),
    });
  expect(await gm.evaluate("game.messages.size")).toBe(0);
});
