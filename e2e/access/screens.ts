import type { Page } from "@playwright/test";
import { fcoWorld } from "../../src/importers/move/testing.ts";
import { fcoActor } from "../../src/importers/testing.ts";
import { faces, useRules } from "../play.ts";
import { director } from "../guards/stage.ts";
import { LATEST } from "../saved-world/worlds.ts";
import { loadDice, openTab } from "../table.ts";
import { TRAIT_OPTIONS } from "../trait-options.ts";
import { making } from "./making.ts";
import { opposition } from "./opposition.ts";
import { prep } from "./prep.ts";
import { space } from "./space.ts";

/** Tours of every screen. Each starts from the saved world, and finds controls by markup, so any language will do. */

export interface Tour {
  gm: Page;
  player: Page;
  /** Called with each screen showing. */
  look: (page: Page, name: string, scope: string) => Promise<void>;
}

const settle = (page: Page): Promise<void> =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 60))));

export const give = (page: Page, type: string, input?: object, ...rolls: number[]) =>
  director(page).give(type, input, ...rolls);

export const uuidOf = (page: Page, name: string): Promise<string> =>
  page.evaluate((start) => game.actors.find((actor) => actor.name.startsWith(start)).uuid, name);

async function press(page: Page, selector: string): Promise<void> {
  await page.locator(`${selector}:not([aria-disabled])`).first().dispatchEvent("click");
  await page.waitForFunction(`!document.querySelector("[aria-busy]")`);
  await settle(page);
}

const command = (type: string): string => `button[data-command*='"type":"${type}"']`;

/** Opens or closes every menu and panel. */
async function fold(page: Page, scope: string, open: boolean): Promise<void> {
  await settle(page);
  await page
    .locator(`${scope} [data-local][aria-expanded="${!open}"]`)
    .evaluateAll((all) => all.forEach((each) => each.click()));
  await settle(page);
}

async function sidebar({ gm, player, look }: Tour, tab: "chat" | "combat", name: string, menus = true): Promise<void> {
  const scope = tab === "chat" ? "#chat .fourfold" : "#combat .fourfold";
  for (const page of [gm, player]) {
    await openTab(page, tab);
    await (menus ? fold(page, scope, true) : settle(page));
    await look(page, name, scope);
    if (menus) await fold(page, scope, false);
  }
}

async function encounter(gm: Page, changes: object, ...names: string[]): Promise<string> {
  await gm.evaluate("Promise.all(game.combats.map((each) => each.delete())).then(() => {})");
  await gm.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {})");
  const ref = await gm.evaluate<string>("Combat.implementation.create({ active: true }).then(({ uuid }) => uuid)");
  await give(gm, "encounter.set", { encounter: ref, ...changes });
  await give(gm, "roster.add", { encounter: ref, actors: await Promise.all(names.map((name) => uuidOf(gm, name))) });
  return ref;
}

async function cards(tour: Tour): Promise<void> {
  const { gm, player } = tour;
  await gm.evaluate(`Hooks.callAll("fourfold.show", game.actors.getName("Wren").itemTypes.aspect[0].uuid)`);
  await gm.evaluate(async () => {
    const rows = [
      { effect: "hit", trigger: "use", on: "self", when: "cornered", per: "scene" },
      { effect: "bonus", trigger: "roll" },
    ];
    const [stunt] = await game.actors
      .getName("Wren")
      .createEmbeddedDocuments("Item", [{ type: "stunt", name: "Overreach", system: { rows } }]);
    await game.system.api.use(stunt);
  });
  await sidebar(tour, "chat", "open cards");
  await openTab(gm, "chat");
  const contest = "#chat .ff-contest-card";
  await press(player, `${contest} .ff-traits button`);
  await press(gm, `${contest} ${command("contest.score")}`);
  await press(player, "#chat .ff-challenge-card .ff-row > .ff-option[aria-expanded]");
  await press(player, "#chat .ff-challenge-card .ff-traits button");
  await press(player, "#chat .ff-open .ff-invoke-ways > [aria-expanded]");
  await press(player, "#chat .ff-open .ff-chip > button:has-text('cinders')");
  await sidebar(tour, "chat", "cards in play", false);
  for (const type of [
    "compel.answer",
    "bargain.answer",
    "call.close",
    "hit.take",
    "challenge.resolve",
    "check.resolve",
  ])
    await press(gm, `#chat ${command(type)}`);
  await give(gm, "scene.end", { situation: await uuidOf(gm, "The Roof of") });
  await sidebar(tour, "chat", "closed cards", false);
}

async function trackers(tour: Tour): Promise<void> {
  const { gm, player } = tour;
  const cast = ["Wren", "Bram", "Railway Guard"];
  await sidebar(tour, "combat", "pooled slots and bands");

  const ambush = await encounter(gm, { limit: 4 }, ...cast);
  await give(gm, "surprise.begin", { encounter: ambush, side: "npcs" });
  await sidebar(tour, "combat", "new encounter and ambush");

  const exchange = await encounter(gm, { order: "simultaneous" }, ...cast);
  await give(gm, "encounter.start", { encounter: exchange });
  await sidebar(tour, "combat", "declaring", false);
  await press(player, "#combat .ff-declare .ff-option:has(.fa-crosshairs)");
  await press(player, "#combat .ff-declare .ff-traits button");
  await press(gm, "#combat .ff-declare .ff-option:has(.fa-crosshairs):last-child");
  await press(gm, "#combat .ff-declare :is(.ff-primary, .ff-traits button)");
  await press(gm, `#combat ${command("exchange.reveal")}`);
  await loadDice(gm, [4, -2, 0].flatMap(faces));
  await press(gm, `#combat .ff-buttons > ${command("exchange.roll")}:last-child`);
  await sidebar(tour, "combat", "exchange");
  await press(gm, `#combat ${command("exchange.apply")}`);
  await sidebar(tour, "combat", "hits", false);
  await press(gm, `#combat ${command("hit.take")}`);

  for (const [preset, order] of [
    ["core", "rated"],
    ["condensed", "popcorn"],
    ["aspectsOnly", "free"],
  ] as const) {
    await useRules(gm, preset, { version: LATEST });
    const ref = await encounter(gm, { order }, ...cast);
    if (preset === "core") for (const name of ["The roof", "The dining car"]) await give(gm, "zone.add", { name });
    await give(gm, "encounter.start", { encounter: ref });
    if (order !== "rated") await press(player, `#combat ${command("turn.give")}`);
    const [actor, opponent] = [await uuidOf(gm, "Railway Guard"), await uuidOf(gm, "Wren")];
    const action = { rated: "attack", popcorn: "advantage", free: "overcome" }[order];
    if (order === "rated") await give(gm, "check.start", { actor, action, opponents: [opponent], roll: true }, 2);
    else await give(player, "check.start", { actor: opponent, action, roll: false });
    await sidebar(tour, "combat", `${order} under ${preset}`, order === "rated");
  }
  await gm.evaluate("Promise.all(game.combats.map((each) => each.delete())).then(() => {})");
  await sidebar(tour, "combat", "no encounter", false);
}

export const WINDOW = "#windows .application .window-content";

async function closeWindows(page: Page): Promise<void> {
  for (const close of await page.locator(`#windows .application [data-action="close"]`).elementHandles())
    await close.dispatchEvent("click");
  await page.locator(WINDOW).first().waitFor({ state: "detached" });
}

async function sheet({ look }: Tour, page: Page, name: string, uuid: string): Promise<void> {
  await page.evaluate(
    (id) =>
      fromUuidSync(id)
        .sheet.render({ force: true })
        .then(() => {}),
    uuid,
  );
  await look(page, name, WINDOW);
  for (const [state, toggle] of [
    ["with its concept's menu", ".ff-concept [data-local][aria-expanded]"],
    ["editing", ".ff-sheet-side > [data-local]"],
  ]) {
    if ((await page.locator(toggle).count()) === 0) continue;
    await press(page, toggle);
    await look(page, `${name}, ${state}`, WINDOW);
    await press(page, toggle);
  }
  await closeWindows(page);
}

const TABLE = "#fourfold-table";

async function table({ gm, player, look }: Tour): Promise<void> {
  for (const page of [gm, player]) {
    if (await page.locator(".ff-table-head").count()) await press(page, ".ff-table-head > :last-child");
    await look(page, "player list", ".ff-players");
    await look(page, "the folded hand, on a map", TABLE);
    await press(page, ".ff-hand-ways > [aria-expanded]");
    await look(page, "the hand, on a map", TABLE);
    await press(page, ".ff-hand-ways > :last-child");
    await look(page, "the Table", TABLE);
    const kinds = [".ff-table-title *", ".ff-countdown *", ".ff-index-name", ".ff-aspect-row *", ".ff-anchor *"];
    for (const kind of kinds) {
      const openers = await page.locator(`${TABLE} ${kind}[aria-expanded]`).all();
      for (const [index, opener] of openers.slice(0, kind === ".ff-anchor *" ? undefined : 1).entries()) {
        await opener.dispatchEvent("click");
        await settle(page);
        await look(page, `the Table, menu ${index} of ${kind}`, ".ff-float");
        await page.keyboard.press("Escape");
      }
    }
  }

  for (const page of [gm, player]) {
    await press(page, `${TABLE} [data-action="openStory"]`);
    await page.locator(".ff-story").waitFor();
    if (page === gm) await press(page, ".ff-story-entry [aria-expanded]");
    await look(page, "the story", WINDOW);
    await closeWindows(page);
  }
  await prep({ gm, player, look });
  await opposition({ gm, player, look });
}

async function sheets(tour: Tour): Promise<void> {
  const { gm, player, look } = tour;
  const wren = await uuidOf(gm, "Wren");
  await sheet(tour, player, "character", wren);
  const actors = await gm.evaluate<string[][]>(
    `["character", "npc", "situation", "campaign"].map((type) => [type, game.actors.find((each) => each.type === type).uuid])`,
  );
  for (const [type, uuid] of actors) await sheet(tour, gm, type, uuid);
  for (const type of ["aspect", "trait", "stunt", "track", "extra"]) {
    const find = `[...game.actors.getName("Wren").items, ...game.items].find(({ type }) => type === "${type}").uuid`;
    await sheet(tour, gm, type, await gm.evaluate(find));
  }
  await sheet(
    tour,
    gm,
    "new NPC",
    await gm.evaluate(`Actor.create({ name: "Stoker", type: "npc" }).then(({ uuid }) => uuid)`),
  );

  await useRules(gm, "core", { version: LATEST });
  await give(gm, "person.complete", { actors: [wren] });
  await give(gm, "milestone.grant", { actors: [wren], key: "majorMilestone" });
  await sheet(tour, player, "character under core", wren);

  await useRules(gm, "core", { version: LATEST, ...TRAIT_OPTIONS, realDice: true });
  await give(gm, "group.take", { actor: wren, group: "action", rating: 3 });
  await sheet(tour, player, "character with modes", wren);
  await give(gm, "thing.make", { thing: "container", text: "Crate" });
  await sheet(tour, gm, "container", await uuidOf(gm, "Crate"));
  await press(player, `${TABLE} .ff-hand .ff-ways > :last-child`);
  await player.locator(`${TABLE} .ff-hand .ff-singles [data-command]`).first().dispatchEvent("click");
  await player.locator(".ff-dice-tray").waitFor();
  await look(player, "real dice", WINDOW);
  await closeWindows(player);
}

async function settings({ gm, look }: Tour): Promise<void> {
  for (const menu of await gm.evaluate<string[]>("[...game.settings.menus.keys()]")) {
    await gm.evaluate(`void new (game.settings.menus.get("${menu}").type)().render({ force: true })`);
    await gm.locator(`${WINDOW} :is(.fourfold, p)`).first().waitFor();
    const folded = gm.locator(`${WINDOW} [aria-expanded="false"]`);
    // What unfolds may hold folds of its own.
    const open = gm.locator(`${WINDOW} [aria-expanded="true"]`);
    while ((await folded.count()) > 0) {
      const before = await open.count();
      const more = await folded.evaluateAll((all) => all.map((each) => each.click()).length);
      await open.nth(before + more - 1).waitFor({ state: "attached" });
    }
    await look(gm, menu, WINDOW);
    if ((await gm.locator(".ff-import").count()) > 0) {
      const buffer = Buffer.from(JSON.stringify([fcoActor(), fcoActor()]));
      const files = [
        { name: "two.json", buffer },
        { name: "world.json", buffer: Buffer.from(JSON.stringify(fcoWorld())) },
        { name: "bad.json", buffer: Buffer.from("{") },
      ];
      await gm
        .locator(".ff-import [type=file]")
        .setInputFiles(files.map((file) => ({ ...file, mimeType: "text/plain" })));
      await gm.locator(".ff-import footer").waitFor();
      await look(gm, "import preview", WINDOW);
    }
    if ((await gm.locator(".ff-diagnostics").count()) > 0) {
      await gm.locator("[data-action=runChecks]").click();
      await gm.locator(".ff-diagnostics pre").waitFor({ timeout: 70_000 });
      await look(gm, "diagnostics report", WINDOW);
    }
    await closeWindows(gm);
  }
}

export const TOURS = { making, cards, trackers, table, sheets, settings, space };
