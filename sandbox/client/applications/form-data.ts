import { type Data, stringify } from "../../common/data.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

const isField = (element: Element): element is Field =>
  [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement].some(
    (Kind) => element instanceof Kind,
  );

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  const type = field instanceof HTMLInputElement ? field.type : "";
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (field instanceof HTMLInputElement && type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    if (!field.checked) return null;
  }
  if (dtype === "Number" || (!dtype && (type === "number" || type === "range")))
    return field.value === "" ? null : Number(field.value);
  if (dtype === "Boolean") return field.value === "true";
  return dtype === "JSON" ? JSON.parse(field.value) : field.value;
}

/** Every named, enabled field of a form, typed. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const fields = [...form.elements]
      .filter(isField)
      .filter((field) => field.name && (disabled || !field.matches(":disabled")));
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const radios = group.every((field) => field.matches("[type=radio]"));
      const values = group.filter((field) => !radios || field.matches(":checked")).map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, stringify(this.object[name]));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
}
