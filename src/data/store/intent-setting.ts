import type { WriteOperation } from "../../foundry-14.ts";
import { type Intent, parseIntent } from "../../referee/intent.ts";
import { creation } from "./batch.ts";

const KEY = "fourfold.intent";

export const storedIntent = (): Intent | undefined => parseIntent(game.settings.get("fourfold", "intent"));

/** A world setting is a document, so it can be a step of a batch. */
export function intentOperation(intent: Intent): WriteOperation {
  const value = JSON.stringify(intent);
  const _id = settingDocuments().find(({ key }) => key === KEY)?.id;
  if (!_id) return creation("Setting", [{ _id: foundry.utils.randomID(), key: KEY, value }]);
  return { action: "update", documentName: "Setting", parent: null, updates: [{ _id, value }], diff: false };
}

export function settingDocuments(): Setting.Implementation[] {
  const world = game.settings.storage.get("world");
  return world && "contents" in world ? world.contents : [];
}
