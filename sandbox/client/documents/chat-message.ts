import { asData, asList, asText, type Data, invoke } from "../../common/data.ts";
import { CONST } from "../core/constants.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { deprecated } from "../core/strictness.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import {
  BooleanField,
  type DataField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { game, runtime } from "../runtime.ts";
import { messageFrame } from "../sidebar/message-frame.ts";
import type { Actor } from "./actor.ts";
import { baseFields, linkField, numberField, subtypeFields } from "./document-fields.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

export class ChatMessage extends ClientDocument {
  declare author: User | null;
  declare timestamp: number | null;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare ["constructor"]: typeof ChatMessage;

  static override documentName = "ChatMessage";

  static override defineSchema(): Record<string, DataField> {
    const id = (name: string): DataField => linkField(name, { idOnly: true });
    const evaluated = (json: string): boolean => asData(JSON.parse(json)).evaluated === true;
    return {
      ...baseFields(),
      ...subtypeFields("ChatMessage", "base"),
      style: numberField(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: linkField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: id("Scene"),
        actor: id("Actor"),
        token: id("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(id("User")),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: evaluated, validationError: "must be an evaluated Roll" })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  override prepareDerivedData(): void {
    const rolls: Roll[] = [];
    for (const json of asList(this._source.rolls))
      guarded("a stored roll", () => rolls.push(Roll.fromJSON(asText(json))));
    this.rolls = rolls;
  }

  get alias(): string {
    return this.speaker.alias || this.speakerActor?.name || this.author?.name || "";
  }

  get speakerActor(): Actor | null {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to all, though its content is not. A GM sees only whispers that name them. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static applyMode(data: Data, mode?: string): Data {
    const chosen = mode && mode in runtime.config.ChatMessage.modes ? mode : game.settings.get("core", "messageMode");
    const toGMs = asList(data.whisper).length ? data.whisper : this.getWhisperRecipients("GM").map(({ id }) => id);
    const whisper = chosen === "gm" || chosen === "blind" ? toGMs : chosen === "self" ? [game.userId] : [];
    return Object.assign(data, { whisper, blind: chosen === "blind" });
  }

  applyMode(mode?: string): void {
    this.updateSource(this.constructor.applyMode({ whisper: this.whisper }, mode));
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    deprecated("ChatMessage.applyRollMode", "applyMode");
    return this.applyMode(data, rollMode.replace("roll", ""));
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "players") return game.users.filter(({ isGM }) => isGM === (wanted === "gm"));
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const { canvas } = runtime;
    const own = actor
      ? (actor.token ?? actor.getDependentTokens({ linked: true }).find(({ parent }) => parent?.isView))
      : undefined;
    const voice = token ?? (actor ? own : canvas.tokens.controlled[0]?.document);
    const speaking = voice?.actor ?? actor ?? game.user.character;
    return {
      scene: (voice?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: voice?.id ?? null,
      alias: alias ?? voice?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.messageMode) this.applyMode(asText(options.messageMode));
  }

  /** A model's own `renderHTML` takes over the whole message, frame included. */
  async renderHTML({ canDelete = game.user.isGM, canClose = false, ...rest } = {}): Promise<HTMLElement> {
    const custom = await invoke(asData(this.system).renderHTML, this.system, { canDelete, canClose, ...rest });
    const html = custom instanceof HTMLElement ? custom : await messageFrame(this, { canDelete, canClose });
    const context = custom
      ? []
      : [
          {
            message: this.toObject(false),
            user: game.user,
            author: this.author,
            alias: this.alias,
            canDelete,
            canClose,
          },
        ];
    Hooks.callAll("renderChatMessageHTML", this, html, ...context);
    return html;
  }
}
