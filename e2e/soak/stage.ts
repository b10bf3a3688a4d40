import type { Page } from "@playwright/test";
import { faces, openCheck, roll } from "../play.ts";
import { loadDice } from "../table.ts";
import { unlessReloaded } from "./hands.ts";

/** Gives each player without a character a new one, and brings the NPCs and their tokens back up to strength. */
export async function recast(gm: Page): Promise<void> {
  await gm.evaluate(async () => {
    const make = (data) => Actor.create({ _id: foundry.utils.randomID(), ...data }, { keepId: true });
    for (const user of game.users.filter(({ isGM, character }) => !isGM && !character)) {
      const actor = await make({ name: `Hero of ${user.name}`, type: "character", ownership: { [user.id]: 3 } });
      await actor.createEmbeddedDocuments("Item", [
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
    for (
      let count = game.actors.filter(({ type, system }) => type === "npc" && !system.obstacle).length;
      count < 2;
      count++
    ) {
      const actor = await make({ name: `Foe ${count}`, type: "npc", system: { members: 1 + 2 * count } });
      await actor.createEmbeddedDocuments("Item", [{ type: "aspect", name: `Grudge ${count}` }]);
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
    // A late undo or take-back can remove a card while the others are being asked about.
    const clear = () => ChatMessage.deleteDocuments(ids(game.messages));
    await clear()
      .catch(clear)
      .finally(() => clearInterval(agreeing));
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
  const buttons = await Promise.all(
    [gm, otherTab, player].map((page) => control(page, "check.resolve").elementHandle()),
  );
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
      await Promise.race([act(), new Promise((later) => setTimeout(later, 1000))]);
    },
    { kind, number },
  );
  await unlessReloaded(doing);
}

/** Writes a hidden aspect on the scene. Its text is on no player's screen until some write reveals it. */
export async function plantSecret(gm: Page, text: string): Promise<void> {
  await gm.evaluate((words) => game.system.api.addAspect(words, { hidden: true }), text);
}
