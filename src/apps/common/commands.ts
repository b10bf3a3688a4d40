import * as v from "valibot";
import { currentRules } from "../../data/settings.ts";
import { startCheck } from "../../documents/checks.ts";
import { submit } from "../../documents/submit.ts";
import { redrawSoon } from "./live.ts";
import { isDirty, isInput, isSelect } from "./morph.ts";

/** The commands of this client's controls that await an answer, as JSON. */
const pending = new Set<string>();

export const isPending = (json: string): boolean => pending.has(json);

const parse = (json: string): Record<string, unknown> => v.parse(v.record(v.string(), v.unknown()), JSON.parse(json));

/** What a field adds to its command. A drop-down's options each hold their part of the command as JSON. */
function valueOf(field: HTMLElement): Record<string, unknown> {
  if (isSelect(field)) return parse(field.value);
  if (!isInput(field) || !field.dataset.into) return {};
  return {
    [field.dataset.into]: field.type === "number" ? (field.value === "" ? null : Number(field.value)) : field.value,
  };
}

/** Gives a control's command, with the values of the fields in its `data-form`. */
export async function give(control: HTMLElement, json: string, { shiftKey = false } = {}): Promise<void> {
  const form = control.closest("[data-form]");
  const fields = [...new Set([...(form?.querySelectorAll<HTMLElement>("[data-into]") ?? []), control])];
  const command = parse(json);
  for (const field of fields) Object.assign(command, valueOf(field));
  // Another value in a field is a new command. Pressing a button again is not.
  const key = isInput(control) || isSelect(control) ? JSON.stringify(command) : json;
  if (pending.has(key)) return;
  pending.add(key);
  control.setAttribute("aria-busy", "true");

  // An empty field is cleared at once, ready for the next entry, and gets its text back if the command is refused.
  const typed = fields
    .filter(isInput)
    .filter(isDirty)
    .map((input) => ({ input, text: input.value }));
  for (const { input } of typed) if (!input.defaultValue) input.value = "";

  const check = command.type === "check.start";
  const answer = await (check
    ? startCheck({ ...(shiftKey && { roll: !currentRules().rollAtOnce }), ...command })
    : submit(command));
  pending.delete(key);
  control.removeAttribute("aria-busy");
  for (const { input, text } of typed) {
    if (answer.ok && input.value === text) input.value = input.defaultValue;
    if (!answer.ok && input.value === "") input.value = text;
  }
  if (isSelect(control)) for (const option of control.options) option.selected = option.defaultSelected;
  redrawSoon();
}
