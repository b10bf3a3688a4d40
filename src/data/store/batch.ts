import type { WriteOperation } from "../../foundry-14.ts";

/** Creates documents under the ids in their data, which is how they and their children refer to each other. */
export function creation(documentName: string, data: object[], parent: object | null = null): WriteOperation {
  // `fourfold` tells an actor that it is complete, and needs no starting items.
  return { action: "create", documentName, parent, data, keepId: true, keepEmbeddedIds: true, fourfold: true };
}

/** Writes all or nothing. A batch can fail without throwing, so the result says whether it landed. */
export async function writeBatch(operations: WriteOperation[]): Promise<boolean> {
  return (await foundry.documents.modifyBatch(operations)).some((documents) => documents.length > 0);
}
