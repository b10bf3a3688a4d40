import { refOf } from "../data/store/entity.ts";
import { Snapshot, toUser } from "../data/store/snapshot.ts";
import { say } from "../data/words.ts";
import { type Entity, find, type ItemBase, type Seen, seenBy } from "../rules/index.ts";

/** The world as this user may know it. `opened` are documents that Foundry lets them read, even in a compendium. */
export function seenWorld(...opened: ConstructorParameters<typeof Snapshot>): Seen {
  return seenBy(new Snapshot(...opened), toUser(game.user), say, opened.map(refOf));
}

/** An item as the rules see it, unless it is hidden from this user. */
export function seenItem(item: Item.Implementation): Extract<Entity, ItemBase> | undefined {
  return find(
    seenWorld(item, ...(item.parent ? [item.parent] : [])),
    refOf(item),
    "aspect",
    "trait",
    "stunt",
    "track",
    "extra",
  );
}
