import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { refOf, Snapshot } from "../../data/store.ts";
import { addItem } from "../../documents/add-item.ts";
import { childrenOf, findPerson, type Person } from "../../rules/index.ts";
import { goLive, goStill } from "../shared/live-app.ts";
import { forgetLocal } from "../shared/local.ts";
import { morphParts } from "../shared/morph.ts";
import { templatePath, templatesLoaded } from "../shared/templates.ts";
import { Viewer } from "../shared/viewer.ts";
import { editView } from "./edit-view.ts";
import { lackingView, milestoneView } from "./growth-view.ts";
import { itemActions } from "./item-actions.ts";
import { identityView, playView } from "./person-view.ts";
import { richTextView } from "./rich-text.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = foundry.applications.sheets.ActorSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** The sheet of a character or an NPC: a play view, an edit view, and a limited view for those who know little of them. */
export class PersonSheet extends HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["fourfold-window"],
    position: { width: 620 },
    window: { resizable: true },
    actions: itemActions,
    form: { submitOnChange: true, handler: PersonSheet.#savePortrait },
  };

  static override PARTS = { body: { template: templatePath("sheets/person") } };

  /** Foundry submits the form once a portrait is chosen. Every other field saves itself, so only that is taken. */
  static async #savePortrait(
    this: PersonSheet,
    event: Event,
    _form: HTMLFormElement,
    { object: { img } }: foundry.applications.ux.FormDataExtended,
  ): Promise<void> {
    const chosen = event.type === "submit" && typeof img === "string" && img !== this.document.img;
    if (chosen && this.isEditable) await this.document.update({ img });
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.document) return super._onDropItem(event, item);
    if (this.isEditable) await addItem(this.document, item);
    return null;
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
    // Foundry disables an observer's whole form, but their own character may still treat this one's wounds.
    for (const control of this.element.querySelectorAll(".ff-anyone [disabled]")) control.removeAttribute("disabled");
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
      lacking: isEditable && lackingView(viewer, person),
      milestone: isEditable && person.type === "character" && milestoneView(viewer, person),
      play: playView(viewer, person),
      edit: edit && editView(viewer, person),
      descriptions: Object.fromEntries(descriptions),
      notes: await richTextView(document, "system.notes", person.notes, edit),
      gmNotes: viewer.user.gm && (await richTextView(document, "system.gmNotes", person.gmNotes, edit)),
    };
  }
}

/** The short form: the same sheet in a narrower window. */
export class NpcSheet extends PersonSheet {
  static override DEFAULT_OPTIONS = { ...PersonSheet.DEFAULT_OPTIONS, position: { width: 460 } };
}
