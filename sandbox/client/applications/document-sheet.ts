import { asData, asNumber, asText, type Data, randomID } from "../../common/data.ts";
import { expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";

import { ClientDocument } from "../documents/document.ts";
import { game, ui } from "../runtime.ts";
import { ApplicationV2 } from "./application.ts";
import { documentLabel } from "./document-dialogs.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, RenderOptions } from "./options.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement))
    throw new Error("The editImage action is available only for IMG elements.");
  const current = asText(getProperty(this.document._source, target.dataset.edit ?? ""));
  const callback = (path: string): void => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
  };
  await new FilePicker({ type: "image", current, callback }).browse();
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, asData(updateData)), operation);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    if (!(given.document instanceof ClientDocument))
      throw new Error("A document sheet needs a Document in options.document.");
    options.uniqueId = `${this.constructor.name}-${given.document.id ? given.document.uuid.replaceAll(".", "-") : randomID()}`;
    return options;
  }

  get document(): ClientDocument {
    if (this.options.document instanceof ClientDocument) return this.options.document;
    throw new Error("This sheet has no Document.");
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(key) ? game.i18n.localize(key) : documentLabel(documentName)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, asNumber(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, asNumber(this.options.editPermission));
  }

  override _canRender({ force }: RenderOptions): false | void {
    if (this.isVisible) return;
    if (force)
      ui.notifications.warn(
        `You do not have permission to view this ${documentLabel(this.document.documentName)} sheet.`,
      );
    else void this.close();
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if ("name" in asData(options.renderData)) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Reaches buttons as well as inputs, but not links. */
  _toggleDisabled(disabled: boolean): void {
    for (const element of this.form?.elements ?? [])
      if (element.closest(".window-content")) Reflect.set(element, "disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, more: Data = {}): Data {
    const changes = this.document.$cleanChanges(mergeObject(this._processFormData(event, form, data), more));
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, operation: Data = {}): Promise<void> {
    await this.document.update(changes, operation);
  }
}
