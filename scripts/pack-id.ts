import { createHash } from "node:crypto";

/**
 * A document id (16 letters or digits) that depends on `key` alone.
 * A pack's document with no `_id` of its own gets `packId("<pack name>/<document name>")`.
 */
export function packId(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}
