import type { DocumentName, Planned } from "../../importers/move/move.ts";
import { CAMPAIGN, idOf, itemRef } from "../../rules/index.ts";

// What this world holds of earlier imports.

type Document = foundry.abstract.Document.Any;

const COLLECTIONS = {
  Folder: () => game.folders,
  Item: () => game.items,
  Actor: () => game.actors,
  JournalEntry: () => game.journal,
  Playlist: () => game.playlists,
  RollTable: () => game.tables,
  Scene: () => game.scenes,
} satisfies Record<DocumentName, () => unknown>;

export const campaignActor = (): Actor.Implementation | undefined => game.actors.get(idOf(CAMPAIGN));

export const importFlag = (document: object, name: string): unknown =>
  foundry.utils.getProperty(document, `flags.fourfold.${name}`);

/** The id of each imported document, by its origin and its alias. A duplicate has the same mark, and does not displace the first. */
export function arrivedHere(): Map<string, string> {
  const ids = new Map<string, string>();
  const lists: Iterable<Document>[] = [
    ...Object.values(COLLECTIONS).map((all) => all().contents),
    campaignActor()?.items.contents ?? [],
  ];
  for (const list of lists) {
    for (const document of list) {
      const origin = importFlag(document, "origin");
      if (typeof origin === "string" && document.id && (!ids.has(origin) || document.id === origin))
        ids.set(origin, document.id);
      const alias = importFlag(document, "alias");
      if (typeof alias === "string" && document.id && !ids.has(alias)) ids.set(alias, document.id);
    }
  }
  return ids;
}

/** Creating a document under the id of one that Foundry could not load would overwrite that. */
export function isIdTaken(documentName: DocumentName, id: string): boolean {
  const collection = COLLECTIONS[documentName]();
  return collection.has(id) || collection.invalidDocumentIds.has(id);
}

export const isOfCampaign = ({ kind }: Planned): boolean => kind === "gameAspect" || kind === "countdown";

export const uuidOfPlanned = (planned: Planned & { id: string }): string =>
  isOfCampaign(planned) ? itemRef(CAMPAIGN, planned.id) : `${planned.documentName}.${planned.id}`;
