import { asRecords, asText, type Data } from "../../common/data.ts";
import type { Manifest } from "../../common/manifest.ts";
import { getProperty, setProperty } from "../../common/objects.ts";
import { LEVELS, ROLES } from "../../common/permissions.ts";
import { rank } from "../core/constants.ts";
import { fetchText } from "../core/utils.ts";
import { Collection } from "../data/collection.ts";
import { game, getDocumentClass } from "../runtime.ts";
import type { ClientDocument } from "./document.ts";
import type { User } from "./user.ts";

/** One of the system's packs, which are always locked. */
export class CompendiumCollection {
  readonly metadata: Manifest["packs"][number];
  readonly collection: string;
  readonly documentName: string;
  readonly index = new Collection<Data>();
  readonly locked = true;
  readonly folders = new Collection<Data>();
  readonly #documents = new Map<string, ClientDocument>();
  #sources: Promise<Data[]> | undefined;

  constructor(pack: Manifest["packs"][number], index: Data[], folders: Data[]) {
    for (const folder of folders) this.folders.set(asText(folder._id), folder);
    this.collection = `${game.system.id}.${pack.name}`;
    this.documentName = pack.type;
    this.metadata = { ...pack, id: this.collection, packageName: game.system.id, packageType: "system" };
    for (const entry of index) this.index.set(asText(entry._id), { ...entry, uuid: this.getUuid(asText(entry._id)) });
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
    const granted = Object.entries(this.metadata.ownership).filter(([role]) => user.hasRole(role));
    return Math.max(LEVELS.NONE, ...granted.map(([, level]) => rank(LEVELS, level)));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #load(): Promise<Data[]> {
    return (this.#sources ??= fetchText(`packs/${this.metadata.name}.json`).then((json) =>
      asRecords(JSON.parse(json)),
    ));
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length ? await this.#load() : []) {
      for (const path of fields) setProperty(this.index.get(asText(source._id)) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#load()).filter(matches).map((source) => {
      const id = asText(source._id);
      const document =
        this.#documents.get(id) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
      this.#documents.set(id, document);
      return document;
    });
  }

  async getDocument(id: string | undefined): Promise<ClientDocument | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }
}
