import { asData, type Data, stringify } from "../../common/data.ts";
import { expandObject, getProperty, mergeObject } from "../../common/objects.ts";
import { SchemaField } from "../data/container-fields.ts";
import type { DataModel } from "../data/model.ts";
import { game } from "../runtime.ts";
import { fetchText } from "./utils.ts";

/** Core's keys change between versions, so only the names of the documents are offered. */
const CORE = {
  DOCUMENT: {
    Actor: "Actor",
    Adventure: "Adventure",
    ChatMessage: "Chat Message",
    Combat: "Combat Encounter",
    Combatant: "Combatant",
    Folder: "Folder",
    Item: "Item",
    JournalEntry: "Journal Entry",
    JournalEntryPage: "Page",
    Macro: "Macro",
    Scene: "Scene",
  },
};

export class Localization {
  lang = "en";
  translations: Data = {};

  /** English lies under the language that is asked for, and stands in for one that the system lacks. */
  async initialize(wanted: string | null = null): Promise<void> {
    const { languages } = game.system;
    if (wanted && languages.some(({ lang }) => lang === wanted)) document.documentElement.lang = this.lang = wanted;
    const files = [...new Set(["en", this.lang])].flatMap((code) => languages.filter(({ lang }) => lang === code));
    const translations = structuredClone(CORE);
    for (const { path } of files) {
      mergeObject(translations, expandObject(asData(JSON.parse(await fetchText(`systems/${game.system.id}/${path}`)))));
    }
    this.translations = translations;
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    const found = getProperty(this.translations, key);
    const text = typeof found === "string" ? found : key;
    return data ? text.replaceAll(/{([^}]+)}/g, (_, name: string) => stringify(data[name])) : text;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key, data);
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (schema: SchemaField, path: string): void => {
      for (const [name, field] of Object.entries(schema.fields)) {
        for (const part of ["label", "hint"] as const) {
          const key = prefixes
            .map((prefix) => `${prefix}.FIELDS.${path}${name}.${part}`)
            .findLast((k) => game.i18n.has(k));
          if (key) field[part] = game.i18n.localize(key);
        }
        if (field instanceof SchemaField) visit(field, `${path}${name}.`);
      }
    };
    visit(model.schema, "");
  }
}
