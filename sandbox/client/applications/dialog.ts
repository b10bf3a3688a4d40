import { asData, asList, asRecords, asText, type Data, invoke, stringify } from "../../common/data.ts";
import { cleanHTML, h, icon, parseHTML } from "../core/html.ts";
import { game } from "../runtime.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  override get form(): HTMLFormElement | null {
    return null;
  }

  /** By action, so that a later button takes the place of an earlier one. One without an action works too. */
  get #buttons(): Map<string, Data> {
    return new Map(asRecords(this.options.buttons).map((button) => [stringify(button.action), button]));
  }

  /** String content is cleaned. A bare `<div>` is trusted, but only its markup is kept. */
  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content } = this.options;
    const buttons = [...this.#buttons.values()];
    if (!buttons.length) throw new Error("You must define at least one entry in options.buttons");
    if (content instanceof Element && (content.localName !== "div" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> with no attributes.");
    }
    const html = content instanceof Element ? content.innerHTML : cleanHTML(asText(content));
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const elements = buttons.map((button) => {
      const attributes = {
        type: asText(button.type, "submit"),
        class: asText(button.class),
        "data-action": stringify(button.action),
        disabled: Boolean(button.disabled),
      };
      const label = h("span", {}, game.i18n.localize(asText(button.label)));
      return h(
        "button",
        { ...attributes, autofocus: button === preferred },
        button.icon ? icon(asText(button.icon)) : null,
        label,
      );
    });
    const body = h("div", { class: "dialog-content standard-form" }, parseHTML(html));
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      body,
      h("footer", { class: "form-footer" }, ...elements),
    );
    form.addEventListener("submit", (event) => {
      if (event.submitter) void this._onSubmit(event.submitter, event);
    });
    return form;
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (event.button === 0 && target.matches(".form-footer > button")) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLElement, event: Event): Promise<unknown> {
    event.preventDefault();
    const button = this.#buttons.get(target.dataset.action ?? "");
    const result = (await invoke(button?.callback, undefined, event, target, this)) ?? button?.action;
    await invoke(this.options.submit, undefined, result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element;
    if (!(dialog instanceof HTMLDialogElement)) return;
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      void this.close();
    });
    if (this.options.modal) dialog.showModal();
    else dialog.show();
  }

  /** Resolves with the pressed button's result, or null if the dialog is dismissed. */
  static wait({ rejectClose, close, render, ...config }: Data = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2): Promise<void> => {
        await invoke(config.submit, undefined, result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => invoke(render, undefined, event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = invoke(close, undefined, event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...config }: Data = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...asData(no) },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...buttons, ...asList(config.buttons)] });
  }

  static prompt({ ok, ...config }: Data = {}): Promise<unknown> {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...asData(ok) };
    return this.wait({ position: { width: 400 }, ...config, buttons: [button, ...asList(config.buttons)] });
  }

  static input({ ok, ...config }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...asData(ok) } });
  }
}
