import { parentOf, patch, type Ref, refuse } from "../base/index.ts";
import { emit, findCard, isType, type Tx, type World } from "../engine/index.ts";
import { type Aspect, type Campaign, isPermanent, nextSort, type Person, type Situation } from "../model/index.ts";
import { createAspect, removeAspect, tidyCard } from "./aspects.ts";
import { chargeAspect } from "./costs.ts";
import { movePin } from "./pins.ts";

declare module "../engine/events.ts" {
  interface Events {
    /** An aspect has a new address, on another actor. */
    aspectMoved: { from: Ref; to: Ref };
  }
}

/** A character's own aspects and consequences stay with them. */
export const isMovable = (world: World, aspect: Aspect): boolean =>
  aspect.kind !== "consequence" && !aspect.grantedBy && !isPermanent(world, aspect);

/** An aspect has a new address on another actor, but it is still the one that open cards have used. */
function follow(tx: Tx, from: Ref, to: Ref): void {
  for (const ref of tx.openCards()) {
    const card = findCard(tx, ref);
    if (!card || !("entries" in card)) continue;
    for (const entry of tx.edit(card).entries) if (entry.source === from) entry.source = to;
  }
  movePin(tx, from, to);
  emit(tx, "aspectMoved", { from, to });
}

/** `card` is the scene card to land on. On a character, an aspect becomes a status. */
export function moveAspect(tx: Tx, aspect: Aspect, to: Person | Situation | Campaign, card: string): void {
  if (!isMovable(tx, aspect)) refuse("aspectStays", { aspect: aspect.name });
  const slot = to.type === "situation" ? card : "";
  if (slot && to.type === "situation" && !to.cards.some(({ id }) => id === slot)) refuse("gone");
  const { type: _, ref, slot: left, ...fields } = aspect;
  const sort = nextSort(tx, to.ref);
  if (parentOf(ref) === to.ref) {
    if (to.type !== "situation" || left === slot) return;
    patch(tx.edit(aspect), { slot, sort });
    return tidyCard(tx, to, left);
  }
  removeAspect(tx, aspect);
  const kind = aspect.kind === "boost" ? "boost" : isType(to, "character", "npc") ? "status" : "aspect";
  const onScene = to.type === "situation" ? {} : ({ problem: false, tilt: "neutral" } as const);
  const moved = createAspect(tx, to.ref, { ...fields, kind, slot, sort, priced: false, ...onScene });
  chargeAspect(tx, moved);
  follow(tx, ref, moved.ref);
}
