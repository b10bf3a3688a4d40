import type { WriteOperation } from "../../foundry-14.ts";
import type { Landing } from "../../referee/ports.ts";
import { say } from "../words.ts";
import { reloadAfterShortfall, whileConnected } from "./connection.ts";
import { documentAt } from "./lookup.ts";

/** Creates documents under the ids in their data, which is how they and their children refer to each other. */
export function creation(documentName: string, data: object[], parent: object | null = null): WriteOperation {
  // `fourfold` tells an actor that it is complete, and needs no starting items.
  return { action: "create", documentName, parent, data, keepId: true, keepEmbeddedIds: true, fourfold: true };
}

/** Updates documents, and has Foundry answer for each even if nothing in it changes. */
export function revision(documentName: string, updates: object[], parent: object | null = null): WriteOperation {
  return { action: "update", documentName, parent, updates, diff: false };
}

const idIn = (entry: object): unknown => Reflect.get(entry, "_id");

function idsIn(operation: WriteOperation): unknown[] {
  if (operation.action === "delete") return operation.ids;
  return (operation.action === "create" ? operation.data : operation.updates).map(idIn);
}

/**
 * A batch is not atomic, and can fail without throwing. So this compares the documents that came back with those that
 * were sent. Every entry needs an `_id`.
 */
export async function sendBatch(operations: WriteOperation[]): Promise<Landing> {
  // Foundry changes the operations that it is given.
  const sent = operations.flatMap((each) => idsIn(each).map((id) => [each.documentName, id].join()));
  if (sent.length === 0) return "whole";
  const results = await whileConnected(async () => foundry.documents.modifyBatch(operations));
  if (!results) return "lost";
  const answered = results.flat().map((document) => [Reflect.get(document, "documentName"), idIn(document)].join());
  if (answered.length === 0) return "nothing";
  return sent.toSorted().join() === answered.toSorted().join() ? "whole" : "part";
}

/** Creates documents, all or none. If only some came back they are deleted, and it is "part" only if that fails too. */
export async function createAll(operations: WriteOperation[]): Promise<Landing> {
  const wanted = operations.map((each) => ({ documentName: each.documentName, parent: each.parent, ids: idsIn(each) }));
  const landing = await sendBatch(operations);
  if (landing !== "part") return landing;
  const deletions = wanted.map(({ documentName, parent, ids }): WriteOperation => {
    const within = parent ? `${String(Reflect.get(parent, "uuid"))}.` : "";
    const made = ids.map(String).filter((id) => documentAt(`${within}${documentName}.${id}`));
    return { action: "delete", documentName, parent, ids: made, noHook: true, fourfold: true };
  });
  // The server cannot delete what it only echoed, and this tab is then left with documents that do not exist.
  if ((await sendBatch(deletions)) === "whole") return "nothing";
  reloadAfterShortfall();
  return "part";
}

/** Why a write is not there, or "" if it is. `nothing` is said only when it is certain that nothing was stored. */
export function whyNotSaved(landing: Landing, nothing: string): string {
  const unsure = { lost: "Saving.lost", part: "Saving.reloaded" };
  return landing === "nothing" ? nothing : landing === "lost" || landing === "part" ? say(unsure[landing]) : "";
}
