import { asText } from "../common/data.ts";
import { isWorldDocument, WORLD_COLLECTIONS, WORLD_DOCUMENTS } from "../common/hierarchy.ts";
import type { Setup, WorldSnapshot } from "../common/protocol.ts";
import { Collection } from "./data/collection.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import type { Setting } from "./documents/small-documents.ts";
import {
  Actors,
  ChatMessages,
  CombatEncounters,
  Items,
  Scenes,
  Users,
  WorldCollection,
} from "./documents/world-collections.ts";
import { game, runtime } from "./runtime.ts";

const COLLECTIONS: Record<string, new (documentName: string) => WorldCollection> = {
  User: Users,
  Actor: Actors,
  Item: Items,
  Scene: Scenes,
  Combat: CombatEncounters,
  ChatMessage: ChatMessages,
};

/** Settings can be read from `init` on; other documents do not exist until `setup`. */
export function loadSettings(world: WorldSnapshot): void {
  const settings = new WorldCollection<Setting>("Setting");
  for (const source of world.settings) settings.$load(source);
  game.collections.set("Setting", settings);
  game.settings.$documents = settings;
}

export function loadWorld({ world, indexes, folders, manifest }: Setup): void {
  const packs = manifest.packs.map(
    (pack) => new CompendiumCollection(pack, indexes[pack.name] ?? [], folders[pack.name] ?? []),
  );
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
  for (const name of WORLD_DOCUMENTS.filter((other) => other !== "Setting")) {
    const collection = new (COLLECTIONS[name] ?? WorldCollection)(name);
    game.collections.set(name, collection);
    Reflect.set(game, WORLD_COLLECTIONS[name], collection);
    for (const source of world[WORLD_COLLECTIONS[name]]) collection.$load(source);
  }
  const user = game.users.get(game.userId);
  if (!user) throw new Error(`This world has no user "${asText(game.userId)}".`);
  game.user = user;
  runtime.documentsReady = true;
  for (const [name, collection] of game.collections)
    if (isWorldDocument(name)) for (const document of collection) document._safePrepareData();
}
