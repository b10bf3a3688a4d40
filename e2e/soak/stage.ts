import type { Page } from "@playwright/test";
import { faces, openCheck, roll } from "../play.ts";
import { expect, loadDice, settled } from "../table.ts";
import { unlessReloaded } from "./tabs.ts";

/** Each step of staging does only what is still undone, so that `persist` can repeat it. */

/** Gives each player without a character a new one, and brings the NPCs and their tokens back up to strength. */
export async function recast(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const make = (data) => Actor.create({ _id: foundry.utils.randomID(), ...data }, { keepId: true });
    const equip = async (actor, items) => {
      if (!actor.items.getName(items[0].name)) await actor.createEmbeddedDocuments("Item", items);
    };
    for (const user of game.users.filter(({ isGM, character }) => !isGM && !character)) {
      const name = `Hero of ${user.name}`;
      const actor = game.actors.getName(name) ?? (await make({ name, type: "character", ownership: { [user.id]: 3 } }));
      await equip(actor, [
        { type: "aspect", name: `Knack of ${user.name}` },
        { type: "stunt", name: "Costly Trick", system: { effect: "bonus", cost: 1, per: "scene" } },
        {
          type: "stunt",
          name: "Bag of Tricks",
          system: {
            rows: [
              { effect: "boost", trigger: "use", per: "scene" },
              { effect: "aspect", trigger: "result", on: "target", amount: 1, outcomes: ["succeed", "style"], cost: 1 },
              { effect: "hit", trigger: "result", on: "target", actions: ["defend"], outcomes: ["style"], boost: true },
              { effect: "taken", trigger: "hit", per: "conflict" },
            ],
          },
        },
        { type: "track", name: "Purse", system: { kind: "wealth" } },
        { type: "track", name: "Mana", system: { kind: "pool", spend: true, clears: "scene" } },
        { type: "track", name: "Winded", system: { kind: "condition", shifts: 1, times: 2, clears: "scene" } },
        { type: "extra", name: "Sling", system: { weapon: 1, shots: 2, inHand: true } },
      ]);
      await user.update({ character: actor.id });
    }
    if (!game.actors.some(({ system }) => system.obstacle))
      await make({ name: "Flames", type: "npc", system: { rating: 3, obstacle: { kind: "hazard" } } });
    for (const count of [0, 1]) {
      const name = `Foe ${count}`;
      const actor =
        game.actors.getName(name) ?? (await make({ name, type: "npc", system: { members: 1 + 2 * count } }));
      await equip(actor, [{ type: "aspect", name: `Grudge ${count}` }]);
      if (game.scenes.active.tokens.some(({ actorId }) => actorId === actor.id)) continue;
      const token = await actor.getTokenDocument({ x: 200 * count, y: 300 });
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }
  });
}

/** Empties the world of all but its campaign, and seats a new cast in an encounter. */
export async function restage(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const ids = (documents) => documents.map(({ id }) => id);
    // Deleting a card asks before it drops a hit.
    const agreeing = setInterval(() => document.querySelector('dialog [data-action="yes"]')?.click(), 50);
    await ChatMessage.deleteDocuments(ids(game.messages)).finally(() => clearInterval(agreeing));
    await Combat.deleteDocuments(ids(game.combats));
    if (!game.scenes.active) await Scene.create({ name: "Board", active: true });
    await game.scenes.active.deleteEmbeddedDocuments("Token", ids(game.scenes.active.tokens));
    await Actor.deleteDocuments(ids(game.actors.filter(({ type }) => type !== "campaign")));
  });
  await recast(gm);
  await gm.evaluate(async () => {
    const combat = await Combat.implementation.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [
      ...game.actors
        .filter(({ type, system }) => type === "character" || system.obstacle)
        .map(({ id }) => ({ actorId: id })),
      ...game.scenes.active.tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id })),
    ]);
  });
}

/** Has a foe hit a player's character, and that player and both GM tabs take the hit at once. */
export async function raceForHit([gm, otherTab, player]: Page[]): Promise<void> {
  const control = (page, type) => openCheck(page).locator(`button[data-command*='"${type}"']`).first();
  await loadDice(gm, faces(4));
  await gm.evaluate(
    (target) => game.scenes.active.tokens.contents[0].actor.check([], { opponents: [target], action: "attack" }),
    await player.evaluate("game.user.character.uuid"),
  );
  await roll(control(player, "check.defend"), -4);
  const resolves = [gm, otherTab, player].map((page) => control(page, "check.resolve"));
  // A tab that has yet to hear of the defence would be refused, and the race would be no race.
  await settled(player);
  for (const page of [gm, otherTab]) await expect(control(page, "check.defend")).toHaveCount(0);
  for (const resolve of resolves) await expect(resolve).toBeEnabled();
  const buttons = await Promise.all(resolves.map((resolve) => resolve.elementHandle()));
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
}

/** Deletes something as Foundry's own controls would, without a command. */
export async function deleteOne(gm: Page, kind: string, number: number): Promise<void> {
  const deleting = gm.evaluate(
    async (plan) => {
      if (!globalThis.game?.ready || !game.socket.connected) return;
      const pick = (list) => list[Math.floor(plan.number * list.length)];
      const open = game.messages.filter(({ system }) => system.open);
      const used = new Set(open.flatMap(({ system }) => system.entries?.map(({ source }) => source) ?? []));
      const aspects = game.actors.contents.flatMap((actor) => actor.itemTypes.aspect);
      const remove = {
        chat: () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)),
        message: () => pick(open)?.delete(),
        aspect: () => (pick(aspects.filter(({ uuid }) => used.has(uuid))) ?? pick(aspects))?.delete(),
        actor: () => pick(game.actors.filter(({ type }) => type !== "campaign"))?.delete(),
        token: () => pick(game.scenes.active.tokens.contents)?.delete(),
      }[plan.kind];
      // A command may delete it first, and a write is never answered once its tab is cut off.
      const done = remove()?.catch((error) => error.message.includes("does not exist") || reportError(error));
      await Promise.race([done, new Promise((later) => setTimeout(later, 1000))]);
    },
    { kind, number },
  );
  await unlessReloaded(deleting);
}

/** What a seat holds of the world, with its keys in order, or undefined while it is not connected. */
export function heldBy(page: Page): Promise<string | undefined> {
  const reading = page.evaluate(() => {
    if (!globalThis.game?.ready || !game.socket.connected) return undefined;
    const documents = [game.actors, game.messages, game.combats, game.scenes].flatMap((all) => all.contents);
    const sources = Object.fromEntries(documents.map((each) => [each.uuid, each.toObject()]));
    const ordered = (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    return JSON.stringify(sources, ordered, 1);
  });
  return unlessReloaded(reading);
}

/** Has the GM hide, undo or end something in the middle of play, through the controls and calls that they have. */
export async function interrupt(gm: Page, kind: string, number: number): Promise<void> {
  const doing = gm.evaluate(
    async (plan) => {
      if (!globalThis.game?.ready || !game.socket.connected) return;
      const pick = (list) => list[Math.floor(plan.number * list.length)];
      const give = (command) => {
        const control = ui.combat.element.appendChild(document.createElement("button"));
        control.dataset.command = JSON.stringify(command);
        control.click();
        control.remove();
      };
      const campaign = game.actors.get("fourfoldCampaign")?.system;
      const recent = Object.values(campaign?.log ?? {}).toSorted((a, b) => b.seq - a.seq);
      const token = pick(game.scenes.active.tokens.contents);
      const act = {
        hide: () => token?.update({ hidden: !token.hidden }),
        undo: () => give({ type: "undo", id: pick(recent.slice(0, 12))?.id }),
        stepBack: () => game.combat?.[plan.number < 0.5 ? "previousTurn" : "previousRound"](),
        endEncounter: () => give({ type: "encounter.end", encounter: game.combat?.uuid }),
        cut: () =>
          give({ type: "scene.cut", situation: pick(game.actors.filter(({ type }) => type === "situation"))?.uuid }),
        endScene: () => give({ type: "scene.end", situation: campaign?.situation }),
      }[plan.kind];
      const done = act()?.catch((error) => error.message.includes("does not exist") || reportError(error));
      await Promise.race([done, new Promise((later) => setTimeout(later, 1000))]);
    },
    { kind, number },
  );
  await unlessReloaded(doing);
}

/** Writes a hidden aspect on the scene. Its text is on no player's screen until some write reveals it. */
export async function plantSecret(gm: Page, text: string): Promise<void> {
  const planted = await gm.evaluate(
    async (words) =>
      game.actors.some(({ items }) => items.getName(words)) ||
      (await game.system.api.addAspect(words, { hidden: true })).ok,
    text,
  );
  expect(planted, "the secret is planted").toBe(true);
}

/** Has the GM write an aspect and undo that. */
export async function undoOne(gm: Page): Promise<void> {
  await gm.evaluate(() => game.system.api.addAspect("Second Thoughts"));
  await interrupt(gm, "undo", 0);
}
