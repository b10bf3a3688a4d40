import { UserError } from "../errors.ts";
import { isObject, type JsonObject } from "../json.ts";
import { packId } from "../pack-id.ts";
import type { Manifest, Pack } from "./manifest.ts";

/** The oldest Foundry that the system supports. Foundry migrates a document from the version that it names. */
const CORE_VERSION = "14.366";

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Adventure: "adventures",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

/** The collections that a document of each collection holds. */
const CHILDREN: Record<string, string[]> = {
  actors: ["items", "effects"],
  adventures: ["actors", "folders", "items", "journal", "macros", "scenes", "tables"],
  items: ["effects"],
  journal: ["pages", "categories"],
  tables: ["results"],
};

/** Where a list of documents sits: the collections down to it, and the ids of its ancestors. */
interface Place {
  collections: string[];
  parents: string[];
}

/**
 * Copies of a pack's source documents, with the `_id`, `_key` and `_stats` that each level needs.
 * Those with a `folderName` go into a folder of that name, which is added.
 */
export function completeDocuments(sources: unknown[], pack: Pack, manifest: Manifest): JsonObject[] {
  const top = COLLECTIONS[pack.type];
  if (!top) throw new UserError(`Pack "${pack.name}": the build does not handle packs of type ${pack.type}.`);
  const _stats = { coreVersion: CORE_VERSION, systemId: manifest.id, systemVersion: manifest.version };

  function complete(documents: unknown[], { collections, parents }: Place): JsonObject[] {
    const collection = collections.at(-1) ?? "";
    const scope = parents.length === 0 ? pack.name : `${parents.join(".")}/${collection}`;
    const isInline = top === "adventures" && parents.length > 0;
    const taken = new Set<string>();

    return documents.map((source, index) => {
      if (!isObject(source)) throw new UserError(`Pack "${pack.name}": one of its ${collection} is not a document.`);
      const name = typeof source.name === "string" ? source.name : "";
      const label = `Pack "${pack.name}": "${name}"`;
      // Embedded documents may share a name, as blank aspects do.
      const isNamesake = parents.length > 0 && taken.has(packId(`${scope}/${name}`));
      const _id = source._id ?? packId(isNamesake ? `${scope}/${name}/${index}` : `${scope}/${name}`);
      if (typeof _id !== "string" || !/^[a-zA-Z0-9]{16}$/.test(_id)) {
        throw new UserError(`${label} needs an _id of 16 letters or digits. packId() makes one.`);
      }
      if (taken.has(_id)) throw new UserError(`${label} has the same name or _id as another. Give it its own _id.`);
      taken.add(_id);

      const ids = [...parents, _id];
      const document: JsonObject = { ...source, _id, _stats };
      if (!isInline) document._key = `!${collections.join(".")}!${ids.join(".")}`;
      for (const child of CHILDREN[collection] ?? []) {
        const children = source[child];
        if (!Array.isArray(children)) continue;
        document[child] = complete(children, { collections: [...collections, child], parents: ids });
      }
      return document;
    });
  }

  const names = new Set<string>();
  const folderId = (name: string): string => packId(`${pack.name}/folders/${name}`);
  const documents = complete(sources, { collections: [top], parents: [] }).map(({ folderName, ...document }) => {
    if (typeof folderName !== "string") return document;
    names.add(folderName);
    return { ...document, folder: folderId(folderName) };
  });
  const folders = [...names].map((name) => {
    const _id = folderId(name);
    return { _id, _key: `!folders!${_id}`, _stats, name, type: pack.type, sorting: "a" };
  });
  return [...documents, ...folders];
}
