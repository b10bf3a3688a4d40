import { templatePath } from "../apps/drawing/templates.ts";
import { Viewer } from "../apps/state/viewer.ts";
import { trackerView } from "../apps/tracker/tracker-view.ts";
import { MODELS } from "../data/models.ts";
import { documentAt } from "../data/store.ts";
import { CAMPAIGN, idOf, type Ref } from "../rules/index.ts";
import { type Checks, same, until } from "./check.ts";
import { cardData, make, makeNpc, makeStage, op, scratchId, scratchName, write } from "./scratch.ts";

/** Tries every type, and fails with all those that were not drawn. */
async function drawsEach(models: object, draws: (type: string) => Promise<boolean>): Promise<void> {
  const undrawn: string[] = [];
  for (const type of Object.keys(models)) {
    await draws(type).then(
      (drawn) => drawn || undrawn.push(type),
      (error: unknown) => undrawn.push(`${type}: ${String(error)}`),
    );
  }
  same(undrawn, []);
}

async function withSheet(ref: Ref, judge: (element: HTMLElement) => Promise<boolean>): Promise<boolean> {
  const sheet: unknown = Reflect.get(documentAt(ref) ?? {}, "sheet");
  if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return false;
  const wasOpen = sheet.rendered;
  try {
    await sheet.render({ force: true });
    return await judge(sheet.element);
  } finally {
    if (!wasOpen) await sheet.close({ animate: false });
  }
}

const sheetDraws = async (ref: Ref): Promise<boolean> =>
  withSheet(ref, async (element) => !!element.querySelector(".fourfold *"));

/** Enough for any card to draw. Each model keeps the keys that it knows, and gives the rest their initial values. */
function sampleCard(who: Ref, open: boolean): object {
  const side = (id: string) => ({ id, who, name: scratchName(), rolls: true, dice: { faces: [1, 0, 0, -1] } });
  return { open, sides: [side("actor"), side("other")], targets: [{ side: "other" }] };
}

const unsaved = (data: object): ChatMessage.Implementation => new ChatMessage.implementation(data);

export const render: Checks = {
  async actors() {
    await drawsEach(MODELS.Actor, async (type) =>
      sheetDraws(type === "campaign" ? CAMPAIGN : await make("Actor", { type })),
    );
  },

  async items() {
    const npc = await makeNpc();
    await drawsEach(MODELS.Item, async (type) => sheetDraws(await make("Item", { type }, npc)));
  },

  async cards() {
    const npc = await makeNpc();
    await drawsEach(MODELS.ChatMessage, async (type) => {
      for (const open of [true, false]) {
        const data = {
          ...cardData(type, sampleCard(npc, open)),
          _id: scratchId(),
          author: game.user.id,
          timestamp: Date.now(),
        };
        if (!(await unsaved(data).renderHTML()).querySelector(`fourfold-card .ff-${type}-card`)) return false;
      }
      return true;
    });
  },

  async journal() {
    const journal = await make("JournalEntry", {});
    const page = await make("JournalEntryPage", { type: "chapter" }, journal);
    await withSheet(journal, async (element) => !!(await until(() => element.querySelector(".fourfold *"))));
    await until(
      () =>
        ![...foundry.applications.instances.values()].some(
          (app) => app.rendered && Reflect.get(app, "document") === documentAt(page),
        ),
    );
  },

  async tracker() {
    const part = (id: string) => ui.combat.element.querySelector(`[data-application-part="${id}"]`);
    await ui.combat.render();
    const body = part("tracker");
    await ui.combat.render({ parts: ["tracker"] });
    const kept = part("tracker") === body;
    same([!!part("header"), body?.matches(".fourfold"), !!part("footer"), kept], [true, true, true, true]);
  },

  async encounter() {
    const { base, combat } = await makeStage();
    const member = await make("Combatant", { actorId: idOf(base), hidden: true }, combat);
    await write(op.update(combat, { system: { round: 1, current: idOf(member) } }));
    const fourfold = trackerView(new Viewer(), combat);
    const html = await foundry.applications.handlebars.renderTemplate(templatePath("tracker/tracker"), { fourfold });
    same(html.includes(`data-combatant-id="${idOf(member)}"`), true);
  },
};
