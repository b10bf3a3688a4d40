import { entityOf, refOf } from "../data/store/entity.ts";
import { isActor } from "../data/store/guards.ts";
import { documentAt } from "../data/store/lookup.ts";
import { revise } from "../data/store/revise.ts";
import { Snapshot } from "../data/store/snapshot.ts";
import { say } from "../data/words.ts";
import { type Entity, find, growthLines, kindOf, parentOf, same, withEdit } from "../rules/index.ts";

// A sheet writes straight to its document, so its changes to a character reach their history from here.

/** What this client is changing, as it was. */
const earlier = new WeakMap<object, Entity | undefined>();

function noteEdit(before: Entity | undefined, after: Entity | undefined): void {
  const { ref = "" } = after ?? before ?? {};
  const actor = documentAt(kindOf(ref) === "Item" ? parentOf(ref) : ref);
  if (!isActor(actor)) return;
  void revise(actor, async () => {
    const world = new Snapshot();
    const pc = find(world, refOf(actor), "character");
    // Until their history has begun, an edit is part of making them.
    if (!pc || pc.history.length === 0) return;
    const edits = withEdit(world, pc, growthLines(world, before, after, say));
    if (!same(edits, pc.edits)) await actor.update({ system: { edits } });
  });
}

/** Whether this user made a change by hand. A command's batch has `noHook`. */
const isByHand = (options: object, user: string): boolean =>
  user === game.user.id && !("noHook" in options && options.noHook);

export function registerSheetEdits(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem"] as const)
    Hooks.on(hook, (document: object): void => void earlier.set(document, entityOf(document)));
  for (const hook of ["updateActor", "updateItem"] as const) {
    Hooks.on(hook, (document: object, _: object, options: object, user: string): void => {
      if (earlier.has(document) && isByHand(options, user)) noteEdit(earlier.get(document), entityOf(document));
      earlier.delete(document);
    });
  }
  Hooks.on("createItem", (item, options, user) => {
    if (isByHand(options, user)) noteEdit(undefined, entityOf(item));
  });
  Hooks.on("deleteItem", (item, options, user) => {
    if (isByHand(options, user)) noteEdit(entityOf(item), undefined);
  });
}
