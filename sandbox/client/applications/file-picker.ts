import { asData, asList, asText, type Data, invoke } from "../../common/data.ts";
import { formGroup, h, icon, textButton } from "../core/html.ts";
import { fetchText } from "../core/utils.ts";
import { game } from "../runtime.ts";
import type { FormDataExtended } from "./form-data.ts";
import { PlainApplication } from "./plain-window.ts";

const PICTURE = /\.(avif|gif|jpe?g|png|svg|webp)$/i;
const folderOf = (path: string): string => path.split("/").slice(0, -1).join("/");
const nameOf = (path: string): string => path.split("/").at(-1) ?? "";

function choose(this: FilePicker, _event: Event, _form: HTMLFormElement, { object }: FormDataExtended): void {
  const path = asText(object.path);
  const { field, callback } = this.options;
  if (field instanceof HTMLInputElement) {
    field.value = path;
    field.dispatchEvent(new Event("change", { bubbles: true }));
  }
  invoke(callback, undefined, path, this);
}

/** Browses the system's folder, or takes a typed path. It does not open for a user without `FILES_BROWSE`. */
export class FilePicker extends PlainApplication {
  request = asText(this.options.current);
  #folder = folderOf(this.request);

  static override DEFAULT_OPTIONS: Data = {
    id: "file-picker",
    tag: "form",
    window: { title: "File Browser", contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { handler: choose, closeOnSubmit: true },
  };

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  /** A folder that is not there gives the system's own. */
  static async browse(_source: string, target: string): Promise<{ target: string; dirs: string[]; files: string[] }> {
    const found = asData(JSON.parse(await fetchText(`files?folder=${encodeURIComponent(target)}`)));
    const paths = (list: unknown): string[] => asList(list).map((path) => asText(path));
    return { target: asText(found.target), dirs: paths(found.dirs), files: paths(found.files) };
  }

  async browse(target = this.#folder): Promise<this> {
    this.#folder = target;
    return this.render({ force: true });
  }

  override _canRender(): false | void {
    if (!game.user.can("FILES_BROWSE")) return false;
  }

  override async _renderHTML(): Promise<unknown> {
    const { target, dirs, files } = await FilePicker.browse("data", this.#folder);
    const path = h("input", { type: "text", name: "path", value: this.request });
    const pictures = asText(this.options.type).startsWith("image");
    const row = (label: string, picture: HTMLElement, onclick: () => unknown): HTMLElement =>
      h(
        "li",
        { class: "directory-item" },
        h("button", { type: "button", class: "entry-name", onclick }, picture, label),
      );
    const rows = [
      ...dirs.map((dir) => row(nameOf(dir), icon("folder"), () => this.browse(dir))),
      ...files
        .filter((file) => !pictures || PICTURE.test(file))
        .map((file) => {
          const picture = PICTURE.test(file) ? h("img", { class: "thumbnail", src: file, alt: "" }) : icon("file");
          return row(nameOf(file), picture, () => (this.request = path.value = file));
        }),
    ];
    return [
      textButton(target, "turn-up", () => this.browse(folderOf(target))),
      h("ol", { class: "directory-list plain scrollable", style: "height: 280px; flex: auto" }, ...rows),
      formGroup("Path", path),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, icon("check"), "Select File")),
    ];
  }
}
