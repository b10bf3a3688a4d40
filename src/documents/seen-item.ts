import { itemEntity, toUser } from "../data/store.ts";
import { seesAspect, type Item as ItemEntity } from "../rules/index.ts";

/** An item as the rules see it, unless it is an aspect hidden from this user. */
export function seenItem(item: Item.Implementation): ItemEntity | undefined {
  const entity = itemEntity(item);
  return entity?.type === "aspect" && !seesAspect(toUser(game.user), entity) ? undefined : entity;
}
