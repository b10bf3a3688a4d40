import type { WriteOperation } from "../../foundry-14.ts";
import { creation, revision } from "./batch.ts";

export function settingDocuments(): Setting.Implementation[] {
  const world = game.settings.storage.get("world");
  return world && "contents" in world ? world.contents : [];
}

/** A world setting is a document, so it can be a step of a batch. */
export function settingOperation(key: string, content: unknown): WriteOperation {
  const value = JSON.stringify(content);
  const _id = settingDocuments().find((each) => each.key === key)?.id;
  if (!_id) return creation("Setting", [{ _id: foundry.utils.randomID(), key, value }]);
  return revision("Setting", [{ _id, value }]);
}
