import type { Page } from "@playwright/test";
import { SEATS } from "../../sandbox/server/index.ts";
import { createData, updateData } from "../../src/data/store/source.ts";
import { worldOfExample } from "../../src/rules/fuzz/examples/testing.ts";
import { CAMPAIGN, idOf, kindOf, parentOf, revisionOf } from "../../src/rules/index.ts";
import { unlessReloaded } from "./tabs.ts";

/**
 * Random clicks never come to some commands. A drill puts the table in a state in which one of those works, which the
 * rules' own fuzzer has found, and has the right seat give it.
 */

/** The users of an example, with the tab and the user that stand for each. */
const CAST = {
  gm: { tab: 0, id: SEATS.gm._id },
  Ann: { tab: 2, id: SEATS.player1._id },
  Ben: { tab: 3, id: SEATS.player2._id },
};

// All that `createData` asks of Foundry.
Object.assign(globalThis, {
  foundry: { utils: { escapeHTML: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;") } },
  CONST: { DOCUMENT_OWNERSHIP_LEVELS: { OBSERVER: 2, OWNER: 3 }, TOKEN_DISPOSITIONS: { FRIENDLY: 1 } },
});

/** Gives an example's users, map and tokens the ids that they have in the sandbox. */
function translated(data, map: string) {
  const text = JSON.stringify(data, (key, value) => {
    if (key === "author" || key === "user") return CAST[value]?.id ?? value;
    if (key === "whisper") return value.map((id) => CAST[id]?.id ?? id);
    if (typeof value !== "string" || key === "name") return value;
    if (value === "Ann" || value === "Ben") return CAST[value].id;
    return value.replace(/^Scene\.map(?:(\.Token\.)(\w+))?/, (_, within, id) =>
      within ? `Scene.${map}${within}${id.padEnd(16, "0")}` : `Scene.${map}`,
    );
  });
  return JSON.parse(text);
}

function documentsOf({ entities: original, rules, owners, users }, map: string) {
  const entities = translated(original, map);
  const childrenOf = (ref) => entities.filter((entity) => parentOf(entity.ref) === ref);
  const ownersOf = (ref) => [
    ...users.filter(({ character }) => character === ref).map(({ id }) => id),
    ...(owners.get(ref) ?? []),
  ];
  const all = (kind) => entities.filter(({ ref }) => kindOf(ref) === kind && ref !== CAMPAIGN);
  const data = (entity) => createData(entity, childrenOf(entity.ref));
  const campaign = entities.find(({ ref }) => ref === CAMPAIGN);
  return {
    rules: JSON.stringify(rules),
    campaign: updateData(campaign, Object.keys(campaign)),
    characters: Object.fromEntries(users.map(({ id, character }) => [CAST[id].id, idOf(character) || null])),
    Item: childrenOf(CAMPAIGN).map(data),
    Actor: all("Actor").map((actor) => ({
      ownership: Object.fromEntries(ownersOf(actor.ref).map((id) => [CAST[id].id, 3])),
      ...data(actor),
    })),
    Token: all("Token").map(({ ref, actor, name, x, y }) => ({
      _id: idOf(ref),
      actorId: idOf(actor),
      actorLink: true,
      name,
      x,
      y,
    })),
    Combat: all("Combat").map((encounter) => ({ ...data(encounter), active: !encounter.parked })),
    ChatMessage: all("ChatMessage").map(data),
    JournalEntryPage: all("JournalEntryPage").map(data),
  };
}

/** Replaces all that is in the world, but for its log, with the state in which an example begins. */
export async function stageExample(gm: Page, { state }): Promise<void> {
  const documents = documentsOf(state, await gm.evaluate("game.scenes.active.id"));
  await gm.evaluate(async (wanted) => {
    const campaign = game.actors.get("fourfoldCampaign");
    const [story] = game.journal.contents;
    // `fourfold` keeps the system from tidying up, and `staged` tells the audit that no command did this.
    const options = { fourfold: true, staged: true, keepId: true, keepEmbeddedIds: true };
    const places = [
      ["Actor", null, game.actors.filter((actor) => actor !== campaign)],
      ["Item", campaign, campaign.items],
      ["Token", game.scenes.active, game.scenes.active.tokens],
      ["Combat", null, game.combats],
      ["ChatMessage", null, game.messages],
      ...(wanted.JournalEntryPage.length > 0 ? [["JournalEntryPage", story, story.pages]] : []),
    ];
    const operations = [
      ...places.toReversed().map(([documentName, parent, old]) => ({
        action: "delete",
        documentName,
        parent,
        ids: old.map(({ id }) => id),
      })),
      ...places.map(([documentName, parent]) => ({
        action: "create",
        documentName,
        parent,
        data: wanted[documentName],
      })),
      { action: "update", documentName: "Actor", updates: [wanted.campaign], diff: false },
      {
        action: "update",
        documentName: "User",
        updates: game.users.map(({ id }) => ({ _id: id, character: wanted.characters[id] ?? null })),
      },
    ];
    await game.settings.set("fourfold", "rules", wanted.rules);
    const written = await foundry.documents.modifyBatch(operations.map((each) => ({ ...each, ...options })));
    // A late command has spoiled the batch, and this tab holds what was only echoed.
    if (!written.flat().includes(campaign)) await new Promise(() => location.reload());
  }, documents);
}

/** The revision of an exchange covers its users' ids, so it changes with them. */
function commandFor(state, command, map: string) {
  if (command.type !== "exchange.apply") return translated(command, map);
  const world = worldOfExample({ state: { ...state, entities: translated(state.entities, map) } });
  return { ...command, revision: revisionOf(world, world.get(command.card)) };
}

/** Gives an example's commands, each from its user's tab, and waits for each answer. */
export async function giveExample(pages: Page[], { state, steps }): Promise<void> {
  for (const { user, command } of steps) {
    const page = pages[CAST[user].tab];
    const map = await unlessReloaded(page.evaluate<string>("globalThis.game?.ready && game.scenes.active.id"));
    if (!map) return;
    const giving = page.evaluate(
      async (json) => {
        if (!globalThis.game?.ready) return;
        let changes = 0;
        const hook = Hooks.on("fourfold.pendingChanged", () => changes++);
        const control = ui.combat.element.appendChild(document.createElement("button"));
        control.dataset.command = json;
        control.click();
        control.remove();
        do await new Promise((later) => setTimeout(later, 50));
        while (
          // oxlint-disable-next-line no-unmodified-loop-condition
          changes === 1
        );
        Hooks.off("fourfold.pendingChanged", hook);
      },
      JSON.stringify(commandFor(state, command, map)),
    );
    await unlessReloaded(giving);
  }
}
