import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { refOf, Snapshot } from "../../data/store.ts";
import { say } from "../../data/words.ts";
import { childrenOf, findPerson, idOf, nextSort, type Person } from "../../rules/index.ts";
import { showSheet } from "../shared/controls.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { forgetLocal } from "../shared/local.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { editView, identityView, playView } from "./person-view.ts";
import { richTextView } from "./rich-text.ts";

const { DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const ITEM_TYPES = ["trait", "track", "stunt", "extra"] as const;

/** The sheet of a character or an NPC: a play view, an edit view, and a limited view for those who know little of them. */
export class PersonSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 600 },
    window: { resizable: true },
    actions: { addItem: PersonSheet.#addItem, editItem: PersonSheet.#editItem, deleteItem: PersonSheet.#deleteItem },
  };

  static override PARTS = { body: { template: templatePath("sheets/person") } };

  static async #addItem(this: PersonSheet, _: PointerEvent, target: HTMLElement): Promise<void> {
    const type = ITEM_TYPES.find((each) => each === target.dataset.type);
    if (!type || !this.isEditable) return;
    const sort = nextSort(new Snapshot(this.document), refOf(this.document));
    const item = await Item.implementation.create(
      { type, name: say(`Sheet.new.${type}`), sort },
      { parent: this.document },
    );
    if (type !== "trait") showSheet(item);
  }

  static #editItem(this: PersonSheet, _: PointerEvent, target: HTMLElement): void {
    showSheet(this.document.items.get(idOf(target.dataset.ref ?? "")));
  }

  static async #deleteItem(this: PersonSheet, _: PointerEvent, target: HTMLElement): Promise<void> {
    const item = this.document.items.get(idOf(target.dataset.ref ?? ""));
    if (!item || !this.isEditable) return;
    const content = `<p>${foundry.utils.escapeHTML(say("Sheet.deleteConfirm", { name: item.name }))}</p>`;
    if (await DialogV2.confirm({ window: { title: say("Sheet.deleteTitle") }, content })) await item.delete();
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    await templatesLoaded();
    const context = await super._prepareContext(options);
    const viewer = new Viewer(new Snapshot(this.document));
    const person = findPerson(viewer.world, refOf(this.document));
    return Object.assign(context, { fourfold: person && (await this.#view(viewer, person)) });
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<Options>,
  ): void {
    super._replaceHTML(morphParts(this.parts, result, content), content, options);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    goLive(this);
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    goStill(this);
    forgetLocal(`${refOf(this.document)} `);
  }

  async #view(viewer: Viewer, person: Person): Promise<object> {
    const { document, isEditable } = this;
    const identity = identityView(person);
    if (document.limited) return { ...identity, limited: true };
    const editing = isEditable ? viewer.toggle(`${person.ref} edit`) : undefined;
    const edit = !!editing?.on;
    const described = [
      ...childrenOf(viewer.world, person.ref, "stunt"),
      ...childrenOf(viewer.world, person.ref, "extra"),
    ];
    const descriptions = await Promise.all(
      described.map(async ({ ref, description }) => [ref, (await richTextView(document, "", description, false)).html]),
    );
    return {
      ...identity,
      editing,
      play: playView(viewer, person),
      edit: edit && editView(viewer, person),
      descriptions: Object.fromEntries(descriptions),
      notes: await richTextView(document, "system.notes", person.notes, edit),
      gmNotes: viewer.user.gm && (await richTextView(document, "system.gmNotes", person.gmNotes, edit)),
    };
  }
}
