import { asData, type Data, invoke } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import type { Setting } from "../documents/small-documents.ts";
import type { WorldCollection } from "../documents/world-collections.ts";
import { game, getDocumentClass } from "../runtime.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: unknown;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render: (options: { force: boolean }) => Promise<unknown> };
}

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast(type: unknown, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(value, null);
  if (isModel(type)) return new type(asData(value));
  return type === String || type === Number || type === Boolean ? invoke(type, undefined, value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig & { namespace: string; key: string }>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: SettingConfig): void {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : null);
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, default: initial, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type?.prototype?.render !== "function")
      throw new Error("A menu's type must be an ApplicationV2 subclass");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json =
      config.scope === "client" ? localStorage.getItem(this.#storageKey(id)) : this.#stored(id)?._source.value;
    return cast(config.type, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { type, scope, default: initial } = this.#config(id);
    let cleaned = value === undefined ? initial : value;
    if (type instanceof DataField) {
      cleaned = type.clean(cleaned);
      const failure = type.validate(cleaned);
      if (failure) throw new Error(`${id}: ${failure}`);
    } else if (isModel(type)) cleaned = cast(type, cleaned);
    const json = JSON.stringify(cleaned);
    if (scope === "client") {
      const changed = localStorage.getItem(this.#storageKey(id)) !== json;
      localStorage.setItem(this.#storageKey(id), json);
      if (changed) this.$changed(id, options, game.userId);
      if (changed) Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const user = scope === "user" ? game.userId : null;
      await (this.#stored(id)?.update({ value: json }, options) ??
        getDocumentClass("Setting").create({ key: id, user, value: json }, options));
    }
    return this.get(namespace, key);
  }

  $changed(id: string, options: Data, userId: string): void {
    const config = this.settings.get(id);
    if (config) invoke(config.onChange, undefined, this.get(config.namespace, config.key), options, userId);
  }

  /** The world's Setting documents, which exist before `init`. */
  declare $documents: WorldCollection<Setting>;

  get storage(): Map<string, unknown> {
    return new Map([["world", this.$documents]]);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string): Setting | undefined {
    const user = this.#config(id).scope === "user" ? game.userId : null;
    return [...this.$documents].find((setting) => setting.key === id && setting.user === user);
  }

  /** Seats share a browser here, where users would each have their own. */
  #storageKey(id: string): string {
    return `${game.userId}.${id}`;
  }
}
