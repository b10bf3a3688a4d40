import { cleanHTML, h, iconButton } from "../core/html.ts";

/** `<prose-mirror name value toggled>`: a plain rich-text box, which fires "change" when it is saved. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value: string | undefined;
  #enriched: string | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#editor ? cleanHTML(this.#editor.innerHTML) : (this.#value ?? this.getAttribute("value") ?? "");
  }

  set value(value: string) {
    this.#value = value;
    if (this.#editor) this.#editor.innerHTML = cleanHTML(value);
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.#editor !== undefined;
  }

  connectedCallback(): void {
    if (this.#enriched !== undefined) return;
    this.#enriched = this.innerHTML;
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback(): void {
    if (this.#enriched !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  save(): void {
    this.#value = this.value;
    if (this.hasAttribute("toggled")) {
      this.#enriched = this.#value;
      this.#draw(false);
    }
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #draw(wanted: boolean): void {
    const editing = wanted && !this.disabled;
    const label = this.ariaLabel ?? "Text";
    const content = h("div", {
      class: "editor-content",
      ...(editing && { contenteditable: "true", role: "textbox", "aria-multiline": "true", "aria-label": label }),
    });
    content.innerHTML = (!editing && this.#enriched?.trim()) || cleanHTML(this.value);
    const edit = (): void => {
      this.#draw(true);
      this.#editor?.focus();
    };
    const button = editing
      ? iconButton("Save", "floppy-disk", { onclick: () => this.save() })
      : iconButton("Edit", "pen-to-square", { onclick: edit });
    this.#editor = editing ? content : undefined;
    this.role = "group";
    this.className = [...this.classList]
      .filter((name) => !name.endsWith("active"))
      .concat(editing ? "active" : "inactive")
      .join(" ");
    this.replaceChildren(content, this.disabled ? "" : button);
  }
}
