import Handlebars from "handlebars";
import { asData, asNumber, asText, type Data, isObject, stringify } from "../../common/data.ts";
import { isEmpty } from "../../common/objects.ts";
import { formGroup, h, select } from "../core/html.ts";
import { unmodelled } from "../core/strictness.ts";
import { BooleanField, choicesOf, DataField, HTMLField, NumberField } from "../data/fields.ts";
import { game } from "../runtime.ts";

type Options = { hash: Data };

const safe = (...elements: Element[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));
const text = (value: unknown, localize: unknown): string =>
  localize ? game.i18n.localize(asText(value)) : asText(value);

export function timeSince(timestamp: number): string {
  const minutes = Math.floor((Date.now() - timestamp) / 60_000);
  if (minutes < 1) return "now";
  return minutes < 60 ? `${minutes}m ago` : `${Math.floor(minutes / 60)}h ago`;
}

function selectOptions(choices: unknown, { hash }: Options): Handlebars.SafeString {
  const chosen = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(stringify);
  const entries = Object.entries(asData(choices)).map(([key, entry]) => {
    if (!isObject(entry)) return { value: key, label: text(entry, hash.localize), disabled: false };
    const value = asText(entry[asText(hash.valueAttr, Array.isArray(choices) ? "value" : "")], key);
    return {
      value,
      label: text(entry[asText(hash.labelAttr, "label")], hash.localize),
      disabled: Boolean(entry.disabled),
    };
  });
  if (hash.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof hash.blank === "string")
    entries.unshift({ value: "", label: text(hash.blank, hash.localize), disabled: false });
  return safe(
    ...entries.map(({ value, label, disabled }) =>
      h("option", { value, disabled, selected: chosen.includes(value) }, label),
    ),
  );
}

function inputFor(field: unknown, config: Data): HTMLElement {
  if (!(field instanceof DataField)) throw new Error("A form helper was given something that is not a DataField.");
  if (!field.constructor.hasFormSupport) unmodelled(`a form input for ${field.constructor.name}`);
  const name = asText(config.name, field.fieldPath);
  const value = asText(config.value ?? field.getInitialValue());
  const choices = choicesOf(config.choices ? config : field)?.map(([key, label]): [string, string] => [
    key,
    text(label, config.localize),
  ]);
  let input: HTMLElement;
  if (choices) input = select(name, field.required ? choices : [["", ""], ...choices], value);
  else if (field instanceof BooleanField) input = h("input", { type: "checkbox", name, checked: value === "true" });
  else if (field instanceof NumberField)
    input = h("input", {
      type: "number",
      name,
      value,
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
    });
  else if (field instanceof HTMLField) {
    input = document.createElement("prose-mirror");
    for (const [key, given] of Object.entries({ name, value })) input.setAttribute(key, given);
  } else input = h("input", { type: "text", name, value });
  for (const key of ["id", "placeholder"]) if (config[key]) input.setAttribute(key, asText(config[key]));
  if (config.classes) input.className = asText(config.classes);
  input.toggleAttribute("disabled", Boolean(config.disabled));
  return input;
}

export function registerHelpers(): void {
  const operands = (values: unknown[]): unknown[] => values.slice(0, -1);
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Options) => game.i18n.localize(stringify(key), isEmpty(hash) ? undefined : hash),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => new Handlebars.SafeString(operands(values).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Options) => hash,
    numberFormat: (value: unknown, { hash }: Options) =>
      `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(asNumber(hash.decimals))}`,
    numberInput: (value: unknown, { hash }: Options) => {
      const attributes = Object.entries({ ...hash, value }).map(
        ([key, given]) => [key, typeof given === "boolean" ? given : asText(given)] as const,
      );
      return safe(h("input", { type: "number", ...Object.fromEntries(attributes) }));
    },
    radioBoxes: (name: string, choices: Data, { hash }: Options) => {
      const radio = (value: string): HTMLElement =>
        h("input", { type: "radio", name, value, checked: value === asText(hash.checked) });
      return safe(
        ...Object.entries(choices).map(([value, label]) =>
          h("label", { class: "checkbox" }, radio(value), text(label, hash.localize)),
        ),
      );
    },
    selectOptions,
    formInput: (field: unknown, { hash }: Options) => safe(inputFor(field, hash)),
    formGroup: (field: unknown, { hash }: Options) => {
      const { label, hint, fieldPath } = asData(field);
      return safe(
        formGroup(
          text(hash.label ?? (label || fieldPath), hash.localize),
          inputFor(field, hash),
          text(hash.hint ?? hint, hash.localize),
        ),
      );
    },
    timeSince,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => operands(values).every(Boolean),
    or: (...values: unknown[]) => operands(values).some(Boolean),
  });
}
