import { asData, asRecords, asText, type Data, isValidId, randomID } from "../common/data.ts";
import { applyToDelta, applyToList, mergeDelta } from "../common/delta.ts";
import { EMBEDDED, isWorldDocument, RELEASE, type WorldDocumentName } from "../common/hierarchy.ts";
import type { Manifest } from "../common/manifest.ts";
import { applyChanges, hasProperty } from "../common/objects.ts";
import { reviveOperators } from "../common/operators.ts";
import { isGM, LEVELS, mayModify, type Subject } from "../common/permissions.ts";
import type { Operation } from "../common/protocol.ts";

/** Where an operation's documents live: a world collection, a parent's list, or a token's delta. */
interface Place {
  parent: Data | null;
  get: (id: string) => Data | undefined;
  store: (operation: Operation) => void;
}

const byId = (list: unknown, id: string | undefined): Data | undefined => asRecords(list).find(({ _id }) => _id === id);

function missing(name: string, id = ""): never {
  throw new Error(`${name} "${id}" does not exist!`);
}

/** One user's request, checked and staged operation by operation. */
export class Transaction {
  readonly staged = new Map<string, { name: WorldDocumentName; id: string; source: Data | undefined }>();
  readonly #user: Data;
  readonly #manifest: Manifest;
  readonly #stored: Subject["find"];
  readonly #settings: Subject["settings"];
  readonly #time = Date.now();

  constructor(user: Data, manifest: Manifest, stored: Subject["find"], settings: Subject["settings"]) {
    this.#settings = settings;
    this.#user = user;
    this.#manifest = manifest;
    this.#stored = stored;
  }

  apply(request: Operation): Operation {
    const place = this.#locate(request);
    const entries = request.entries.map((entry) => this.#admit(request, place, entry));
    if (request.action !== "update" && new Set(entries.map(({ _id }) => _id)).size < entries.length) {
      throw new Error(`The same ${request.documentName} _id appears twice in one operation.`);
    }
    const operation = { ...request, entries, options: { ...request.options, modifiedTime: this.#time } };
    place.store(operation);
    return operation;
  }

  readonly #find: Subject["find"] = (name, id) => {
    const staged = this.staged.get(`${name}.${id}`);
    return staged ? staged.source : this.#stored(name, id);
  };

  #stage(name: WorldDocumentName, id: string, source: Data | undefined): void {
    this.staged.set(`${name}.${id}`, { name, id, source });
  }

  #locate({ action, documentName, parentUuid }: Operation): Place {
    if (!parentUuid) return this.#worldPlace(documentName);
    const [rootName = "", rootId = "", , tokenId, , actorId] = parentUuid.split(".");
    if (!isWorldDocument(rootName)) throw new Error(`"${parentUuid}" is not a document of this world.`);
    const root = this.#find(rootName, rootId) ?? missing(rootName, rootId);
    if (!tokenId) {
      const field = EMBEDDED[rootName]?.[documentName];
      if (!field) throw new Error(`${documentName} is not a valid embedded Document within a ${rootName}.`);
      return {
        parent: root,
        get: (id) => byId(root[field], id),
        store: (op) => this.#stage(rootName, rootId, { ...root, [field]: applyToList(asRecords(root[field]), op) }),
      };
    }
    const token = byId(root.tokens, tokenId) ?? missing("Token", tokenId);
    const field = EMBEDDED.Actor?.[documentName];
    const valid = actorId ? field : documentName === "Actor" && action === "update";
    if (token.actorLink || !valid) throw new Error(`Cannot ${action} ${documentName} in "${parentUuid}".`);
    const base = this.#find("Actor", asText(token.actorId)) ?? missing("Actor", asText(token.actorId));
    const actor = mergeDelta(base, asData(token.delta));
    return {
      parent: actorId ? actor : null,
      get: (id) => byId(actorId ? actor[field ?? ""] : [actor], id),
      store: (op) => {
        const next = { ...token, delta: applyToDelta(base, asData(token.delta), op) };
        const tokens = asRecords(root.tokens).map((other) => (other === token ? next : other));
        this.#stage(rootName, rootId, { ...root, tokens });
      },
    };
  }

  #worldPlace(name: string): Place {
    if (!isWorldDocument(name)) throw new Error(`A ${name} needs a parent document.`);
    return {
      parent: null,
      get: (id) => this.#find(name, id),
      store: ({ action, entries }) => {
        for (const entry of entries) {
          const id = asText(entry._id);
          const next = action === "update" ? applyChanges(this.#find(name, id) ?? {}, reviveOperators(entry)) : entry;
          this.#stage(name, id, action === "delete" ? undefined : next);
        }
      },
    };
  }

  /** Checks one entry, and adds what the server decides: its id, times and first owner. */
  #admit(request: Operation, place: Place, entry: Data): Data {
    const { action, documentName, parentUuid } = request;
    const id = asText(entry._id);
    const source = action === "create" ? entry : (place.get(id) ?? missing(documentName, id));
    const changes = action === "update" ? entry : {};
    const subject = { documentName, source, parent: place.parent, find: this.#find, settings: this.#settings };
    const reserved = this.#manifest.documentTypes[documentName]?.[asText(source.type)]?.gmOnlyFields ?? [];
    const overreaches =
      !isGM(this.#user) && reserved.some((path) => action === "create" || hasProperty(changes.system, path));
    if (overreaches || !mayModify(this.#user, action, subject, changes)) {
      const where = parentUuid ? ` in parent [${parentUuid}]` : "";
      throw new Error(`User ${asText(this.#user.name)} lacks permission to ${action} ${documentName} [${id}]${where}`);
    }
    if (action === "create") return this.#complete(request, entry);
    if (action === "delete" || documentName === "Token") return entry;
    return { ...entry, _stats: { modifiedTime: this.#time, lastModifiedBy: this.#user._id } };
  }

  #complete({ documentName, options }: Operation, entry: Data): Data {
    const _id = options.keepId && entry._id ? entry._id : randomID();
    if (!isValidId(_id)) throw new Error("An _id must be 16 letters or digits.");

    const created: Data = { ...entry, _id };
    if (documentName === "ChatMessage") created.timestamp ??= this.#time;
    if (entry.ownership) created.ownership = { [asText(this.#user._id)]: LEVELS.OWNER, ...asData(entry.ownership) };
    if (documentName === "Token") return created;
    created._stats = {
      ...asData(entry._stats),
      coreVersion: RELEASE.version,
      systemId: this.#manifest.id,
      systemVersion: this.#manifest.version,
      createdTime: this.#time,
      modifiedTime: this.#time,
      lastModifiedBy: this.#user._id,
    };
    return created;
  }
}
