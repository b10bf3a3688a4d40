import { asRecords, asText, type Data, invoke } from "../../common/data.ts";
import { ADVENTURE_CONTENT, WORLD_COLLECTIONS } from "../../common/hierarchy.ts";
import { Hooks } from "../core/hooks.ts";
import { ArrayField, ObjectField, SchemaField } from "../data/container-fields.ts";
import { BooleanField, type DataField, HTMLField, JSONField, StringField } from "../data/fields.ts";
import { game, getDocumentClass, runtime, ui } from "../runtime.ts";
import type { EmbeddedCollection } from "./collections.ts";
import {
  baseFields,
  directoryFields,
  EmbeddedCollectionField,
  imageField,
  linkField,
  nameField,
  numberField,
  subtypeFields,
} from "./document-fields.ts";
import { ClientDocument } from "./document.ts";

type Schema = Record<string, DataField>;

export class Setting extends ClientDocument {
  declare key: string;
  declare user: string | null;

  static override documentName = "Setting";

  static override defineSchema(): Schema {
    const value = new JSONField({ required: true, nullable: true });
    return { ...baseFields(), key: nameField(), value, user: linkField("User", { idOnly: true }) };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings.$changed(this.key, options, userId);
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...fields } = directoryFields();
    const sorting = new StringField({ required: true, choices: ["a", "m"], initial: "a" });
    return {
      ...fields,
      type: nameField(),
      sorting,
      color: new StringField({ required: true, nullable: true }),
      description: new HTMLField(),
    };
  }

  get contents(): ClientDocument[] {
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

export class Macro extends ClientDocument {
  declare command: string;
  declare img: string;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: linkField("User", { initial: () => game.userId }),
      img: imageField("icons/svg/dice-target.svg"),
      scope: new StringField({ required: true, initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to run this Macro.");
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const ChatMessage = runtime.config.ChatMessage.documentClass;
    const speaker = ChatMessage.getSpeaker();
    const token = runtime.canvas.tokens.get(speaker.token) ?? null;
    const names = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    const AsyncFunction = (async (): Promise<void> => {}).constructor;
    return invoke(
      Reflect.construct(AsyncFunction, [...Object.keys(names), `{${this.command}\n}`]),
      this,
      ...Object.values(names),
    );
  }
}

export class JournalEntry extends ClientDocument {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends ClientDocument {
  declare text: { content?: string };
  declare title: { show: boolean };
  declare sort: number;

  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      name: nameField(),
      ...subtypeFields("JournalEntryPage", "text"),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: numberField(1) }),
      src: new StringField({ nullable: true, blank: false, initial: null }),
      text: new SchemaField({ content: new HTMLField({ required: false }), format: numberField(1) }),
      sort: numberField(0, { integer: true }),
      ownership: new ObjectField({ initial: { default: -1 } }),
    };
  }
}

export class Adventure extends ClientDocument {
  declare description: string;

  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const content = ADVENTURE_CONTENT.map(
      (name) => [WORLD_COLLECTIONS[name], new ArrayField(new ObjectField())] as const,
    );
    const text = { caption: new HTMLField(), description: new HTMLField() };
    return { ...baseFields(), name: nameField(), img: imageField(null), ...text, ...Object.fromEntries(content) };
  }

  /** Keeps ids, and so overwrites what an earlier import made. */
  async import(options: Data = {}): Promise<Data> {
    const created: Data = {};
    const updated: Data = {};
    if (!Hooks.call("preImportAdventure", this, options, {}, {})) return { created, updated };
    for (const name of ADVENTURE_CONTENT) {
      const sources = asRecords(this._source[WORLD_COLLECTIONS[name]]);
      const { known = [], fresh = [] } = Object.groupBy(sources, ({ _id }) =>
        game.collections.get(name)?.has(asText(_id)) ? "known" : "fresh",
      );
      if (fresh.length) created[name] = await getDocumentClass(name).createDocuments(fresh, { keepId: true });
      if (known.length)
        updated[name] = await getDocumentClass(name).updateDocuments(known, {
          diff: false,
          recursive: false,
          noHook: true,
        });
    }
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }
}
