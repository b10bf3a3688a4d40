import * as v from "valibot";
import { fingerprint, pick } from "../base/index.ts";
import type { Entity } from "./entities.ts";
import type { LogRecord } from "./record.ts";
import type { Change, Tx } from "./tx.ts";

const step = v.object({
  ref: v.string(),
  fields: v.array(v.string()),
  /** The fingerprint of `fields` as the command left them. */
  print: v.string(),
  /** Their earlier values. Absent if the command created or deleted the entity. */
  before: v.optional(v.record(v.string(), v.unknown())),
  deleted: v.optional(v.custom<Entity>((value) => v.is(v.object({ ref: v.string(), type: v.string() }), value))),
});

/** How to take back one change. */
export type Step = v.InferOutput<typeof step>;

function stepOf({ ref, before, after, fields }: Change): Step {
  if (!after) return { ref, fields, print: "", deleted: before };
  return { ref, fields, print: fingerprint(pick(after, fields)), before: before && pick(before, fields) };
}

export function recordOf(tx: Tx, type: string, changes: Change[]): LogRecord {
  return {
    id: tx.context.id,
    seq: (tx.log()[0]?.seq ?? 0) + 1,
    type,
    user: tx.user.id,
    ledger: tx.ledger,
    undoes: tx.undoes,
    steps: JSON.stringify(changes.map(stepOf)),
  };
}

const steps = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(step)), []);

/** Every record has a step, unless it is damaged. */
export const stepsOf = (record: LogRecord): Step[] => v.parse(steps, record.steps);
