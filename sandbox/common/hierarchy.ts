export const WORLD_COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  RollTable: "tables",
  Playlist: "playlists",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

export type WorldDocumentName = keyof typeof WORLD_COLLECTIONS;
export type CollectionName = (typeof WORLD_COLLECTIONS)[WorldDocumentName];

export const isWorldDocument = (name: string): name is WorldDocumentName => Object.hasOwn(WORLD_COLLECTIONS, name);
export const WORLD_DOCUMENTS = Object.keys(WORLD_COLLECTIONS).filter(isWorldDocument);

/** For each parent, the field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  Playlist: { PlaylistSound: "sounds" },
  RollTable: { TableResult: "results" },
  Scene: { Token: "tokens", Region: "regions" },
};

export const ADVENTURE_CONTENT = ["Folder", "Actor", "Item", "Scene", "Combat", "JournalEntry", "Macro"] as const;

export const RELEASE = { generation: 14, build: 366, version: "14.366" };
