import { documentAt, isActor, isItem } from "../../data/store.ts";
import { itemEntity } from "../../data/store/entity.ts";
import { revise } from "../../data/store/revise.ts";
import { notify, say } from "../../data/words.ts";
import { LIMITS } from "../../rules/index.ts";
import { isInput, isSelect } from "../base/elements.ts";
import { redrawSoon } from "../state/live.ts";
import { editAt, editedStunt } from "../stunts/stunt-edit.ts";

/** The value to store, or undefined if the field holds none that could be. */
function valueOf(field: HTMLElement): unknown {
  if ("list" in field.dataset && "value" in field) return field.value ? [field.value] : [];
  if (!isInput(field)) return "value" in field ? field.value : undefined;
  if (field.type === "checkbox") return field.checked;
  if (!field.checkValidity()) return undefined;
  if (field.type === "number") return field.value === "" ? null : field.valueAsNumber;
  return field.required ? field.value.trim() || undefined : field.value;
}

/** Makes the edit of a control in a stunt's sentences. */
async function saveStunt(document: Item.Implementation, field: HTMLElement, raw: unknown): Promise<void> {
  const { edit, value } = editAt(field, raw);
  if ("resetsItself" in field.dataset && isSelect(field)) field.value = "";
  await revise(document, async () => {
    const stunt = itemEntity(document);
    if (stunt?.type === "stunt") await document.update({ system: editedStunt(stunt, edit, value) });
  });
}

/** Saves the one field that changed. `data-field` is the document's uuid and the field's path, joined by a space. */
export async function saveField(field: HTMLElement): Promise<void> {
  const [uuid = "", path = ""] = (field.dataset.field ?? "").split(" ");
  const document = documentAt(uuid) ?? (await foundry.utils.fromUuid(uuid));
  const value = valueOf(field);
  const text = isInput(field) ? field.value : "";
  if (value === undefined) {
    notify("warn", say(isInput(field) && field.type === "number" ? "Refusal.number" : "Refusal.blank"));
  } else if (isItem(document) && field.dataset.stunt) {
    await saveStunt(document, field, value);
    // Text that is refused stays in its field.
    if (text.length > LIMITS.text) return;
  } else if (isActor(document) || isItem(document)) {
    await document.update(foundry.utils.expandObject({ [path]: value }));
    if (foundry.utils.getProperty(document._source, path) !== value && isInput(field) && field.type === "text") return;
  }
  if (isInput(field) && field.type !== "checkbox" && field.value === text) {
    if (value !== undefined) field.defaultValue = text;
    field.value = field.defaultValue;
  }
  redrawSoon();
}
